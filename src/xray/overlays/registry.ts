import { autoFight } from './auto-fight.ts';
import { evoker } from './evoker.ts';
import { hate } from './hate.ts';
import type { Overlay } from './overlay.ts';
import { paths } from './paths.ts';
import { physics } from './physics.ts';
import { sentry } from './sentry.ts';
import { soldier } from './soldier.ts';

const RECORDS = { soldier, evoker, sentry, hate, autoFight, paths, physics };

export type OverlayName = keyof typeof RECORDS;

/** Every overlay. One gets its switch and its legend by being here. */
export const OVERLAYS: Readonly<Record<OverlayName, Overlay>> = RECORDS;

export const OVERLAY_NAMES = Object.keys(OVERLAYS) as OverlayName[];
