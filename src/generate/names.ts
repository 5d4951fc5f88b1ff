/** A castle's name, in both of the game's languages. */
import type { Dice } from './dice.ts';

export type Words = readonly [english: string, chinese: string];

const FIRST =
  'Raven鸦 Thorn棘 Ash灰 Frost霜 Amber珀 Wolf狼 Moon月 Iron铁 Heron鹭 Willow柳 Storm岚 Fox狐 Silver银 Reed苇 Owl枭 Ember烬';
const SECOND = 'mere泽 ford津 fell岭 wood林 water溪 stone岩 gate关 moor原 haven港 crest峰 isle屿 well泉';

function pickWords(list: string, dice: Dice): Words {
  const both = dice.pick(list.split(' '));
  return [both.slice(0, -1), both.slice(-1)];
}

/** Such as Ravenmere Keep, or 鸦泽要塞. */
export function nameCastle(endings: readonly Words[], dice: Dice): Words {
  const [first, second, ending] = [pickWords(FIRST, dice), pickWords(SECOND, dice), dice.pick(endings)];
  return [`${first[0]}${second[0]} ${ending[0]}`, first[1] + second[1] + ending[1]];
}
