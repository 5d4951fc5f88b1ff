/** A fight in each room, one after the other, and an evoker in the last. It ends with that fight. */
import type { Triple } from '../../ai/low-level.ts';
import type { LevelFile } from '../../sim/index.ts';
import type { Room } from '../rooms/room.ts';
import { mainRooms, MIXED_FROM, nearestFirst, type ItemEntry, type Scale, type Theme } from './theme.ts';

type Spawn = NonNullable<LevelFile['spawns']>[number];

const spawn = (at: Triple, kind: string, count = 1, set?: object): Spawn => ({
  at,
  monsters: Array.from({ length: count }, () => ({ kind, set })),
});

/** What may wait in a room after the first. Easy castles have only the first few, and hard ones two to a room. */
const FIGHTS: ((room: Room, scale: Scale) => Spawn[])[] = [
  ({ patrol }, scale) => [0, 2].map((corner) => spawn(patrol[corner]!, 'vex', Math.round(scale(2, 3)))),
  ({ crystals }) => crystals.map((at) => spawn(at, 'brute')),
  ({ patrol, honour }, scale) => [
    spawn(honour, 'brute'),
    ...patrol.slice(0, Math.round(scale(1, 4))).map((at) => spawn(at, 'sentry')),
  ],
  ({ honour, patrol }, scale) => [
    spawn(honour, 'evoker', 1, { spells: ['fangs'], health: scale(28, 40) }),
    spawn(patrol[0]!, 'vex', Math.round(scale(1, 3))),
  ],
];

export const keep: Theme = {
  goal: ['Defeat the monsters of each room. A crystal gives a cast.', '打败每个房间的怪物。每颗水晶可施放一次尖牙。'],
  hints: {
    start: [
      'Hold {bolt} to fire. When a brute raises its club, press {dash}.',
      '按住 {bolt} 开火。蛮兵举棒时，按 {dash} 躲开。',
    ],
    'next-stage': ['More monsters wait further in. Follow the marker.', '更深处还有怪物。跟着标记走。'],
    hurt: ['Stop firing to run at full speed. Loot heals you.', '停火才能全速奔跑。战利品可以回血。'],
    fangs: [
      'Fangs rise where you are going. Wait for the marks, then step off them.',
      '尖牙会从你的去路上冒出。等标记出现，再离开它。',
    ],
  },
  rooms: [3.2, 4],
  hasExit: false,

  populate({ layout, difficulty, twist, scale, dice }) {
    const rooms = mainRooms(layout);
    const fights = dice.shuffled(FIGHTS.slice(0, Math.floor(scale(2, 3.4, 4, 4))));
    let fought = 0;
    const start = layout.rooms[0]!.honour;
    const stages = rooms.map((room, index): Spawn[] => {
      if (index === 0) {
        // It stands still, too far off to notice the hero on the quay.
        const furthest = nearestFirst(room.crystals, start).at(-1)!;
        return [spawn(furthest, 'brute', 1, { range: 7 })];
      }
      const isLast = index === rooms.length - 1;
      const count = dice.round(isLast ? scale(0, 0.3, 1.1, 2) : scale(1, 1, 1.5, 2));
      const chosen = Array.from({ length: count }, () => fights[fought++ % fights.length]!);
      const spawns = chosen.flatMap((fight) => fight(room, scale));
      if (!isLast) return spawns;
      // Its fangs bite its own brute, which then turns on it.
      const needsBrute = difficulty >= MIXED_FROM && spawns.every(({ monsters }) => monsters[0]!.kind !== 'brute');
      return [
        spawn(room.honour, 'evoker'),
        ...(twist === 'evoker' ? [spawn(room.patrol[1]!, 'evoker', 1, { spells: ['fangs'], health: 40 })] : []),
        ...(needsBrute ? [spawn(room.patrol[2]!, 'brute')] : []),
        ...spawns,
      ];
    });

    const items = rooms.flatMap(({ crystals, lamps }, index): ItemEntry[] => [
      { kind: 'crystal', at: crystals[0]! },
      ...(index === rooms.length - 1 || dice.chance(0.3) ? [{ kind: 'buff', at: crystals[1]! } as const] : []),
      ...lamps.flatMap((at): ItemEntry[] =>
        index > 0 && dice.chance(0.5) ? [{ kind: dice.chance(scale(0.9, 0.3)) ? 'loot' : 'trap', at }] : [],
      ),
    ]);

    return {
      par: { seconds: 10 * Math.ceil(rooms.length * scale(2.2, 3.2)), health: 60 },
      tuning: {
        crystal: { optional: true },
        brute: {
          health: scale(28, 44),
          speed: scale(3.6, 4.65, 5.1, 5.3),
          damage: scale(4, 7, 9, 10),
          reach: scale(1.8, 1.8, 1.9, 1.9),
        },
        evoker: {
          health: scale(56, 128, 128, 128),
          damage: scale(5, 8, 9, 10),
          fangsCooldown: scale(4, 2.4, 2.2, 2),
          summonStands: 2,
        },
        vex: { damage: scale(2, 3, 4, 5), loot: false },
        sentry: { damage: scale(3, 6), shotSpeed: scale(12, 24), loot: false },
      },
      items,
      spawns: stages.flatMap((spawns, index) => spawns.map((each) => ({ stage: index + 1, ...each }))),
    };
  },
};
