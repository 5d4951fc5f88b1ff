import { Color, SRGBColorSpace } from 'three';
import { quote } from '../../sim/index.ts';
import { rgb, type Rgb } from '../terrain/palette.ts';

export { rgb, type Rgb };

/** Converts a screen colour to the linear colour that tints a model. */
export const toTint = ([red, green, blue]: Rgb): Color => new Color().setRGB(red, green, blue, SRGBColorSpace);

/** The colours that mean the same wherever they appear. */
export const COLOURS = {
  shadow: rgb('#070516'),
  white: rgb('#ffffff'),
  dust: rgb('#b9b2c4'),
  player: rgb('#6ff0ff'),
  crystal: rgb('#5cf2ff'),
  exit: rgb('#4df0a6'),
  reward: rgb('#ffd83d'),
  health: rgb('#5fe07a'),
  caution: rgb('#ffc233'),
  watched: rgb('#ff8a00'),
  danger: rgb('#ff4038'),
  fury: rgb('#ff5410'),
  summon: rgb('#4df0a6'),
  fangs: rgb('#ff3399'),
  wololo: rgb('#ffa030'),
} as const;

/** For a mod's kind or item that names no model. It tells it apart from the model's owner. */
export const MOD_TINT = 'orchid';

export function cssColour(css: unknown): Rgb {
  if (typeof css !== 'string') throw new TypeError('`colour`, spelt with a u, must be text such as "tomato"');
  // A colour that three can't read leaves the numbers as they were.
  const { r, g, b } = new Color(NaN, NaN, NaN).setStyle(css).getRGB({ r: 0, g: 0, b: 0 }, SRGBColorSpace);
  if (Number.isNaN(r)) throw new TypeError(`${quote(css)} is not a colour, such as "tomato" or "#ff6347"`);
  return [r, g, b];
}
