/** What the player can choose about the picture. Plain data, so that a settings screen can store it as it is. */
export const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export interface ViewSettings {
  /** `auto` follows the frame rate. */
  quality: Quality;
  /** Scales all light, within `BRIGHTNESS`. */
  brightness: number;
  /** Turns off shake and flashes. */
  reducedMotion: boolean;
}

export const BRIGHTNESS = { least: 0.7, most: 1.6 };

export const DEFAULT_VIEW_SETTINGS: ViewSettings = { quality: 'auto', brightness: 1, reducedMotion: false };
