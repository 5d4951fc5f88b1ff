/** A page where a bot is written, run on many seeds and watched, with nothing installed. */
import { render } from 'preact';
import { acceptDrops } from '../input/drop.ts';
import { keepOffline } from '../offline/keep-offline.ts';
import { openSidePage } from '../ui/side-page.tsx';
import { Page } from './panel.tsx';
import { TEXTS } from './texts.ts';
import { createWorkbench } from './workbench.ts';

const bench = createWorkbench(openSidePage(() => TEXTS.title));
render(<Page bench={bench} />, document.querySelector('#interface')!);
acceptDrops((file) => void bench.open(file));
keepOffline();
