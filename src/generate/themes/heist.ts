/** Guards by night, and an evoker that casts where they call. Each crystal lies by a lamp, and the way out is on the far side. */
import type { Triple } from '../../ai/low-level.ts';
import type { Dice } from '../dice.ts';
import { cellInside } from '../doors.ts';
import type { Room } from '../rooms/room.ts';
import {
  doorkeeperOf,
  facing,
  ledgeOf,
  mainRooms,
  MIXED_FROM,
  nearestFirst,
  randomLoop,
  spreadOut,
  startingAt,
  type ActorEntry,
  type ItemEntry,
  type Route,
  type Theme,
} from './theme.ts';

/** The difficulty from which a soldier, whom darkness doesn't fool, walks the room of the first crystal. */
const SOLDIER_FROM = 7;

/** Walks round the room. At one corner it stops and looks across, and at the opposite one it stands with its back turned. */
function patrolOf({ patrol, crystals, honour }: Room, dice: Dice): Route {
  const loop = randomLoop(patrol, dice);
  const watched = crystals[0] ?? honour;
  return loop.map((at, index) => {
    if (index === 0) return { at, wait: dice.whole(1, 3), facing: facing(at, watched) };
    return index === loop.length / 2 ? { at, wait: dice.whole(3, 4), facing: facing(watched, at) } : { at };
  });
}

/** Watches the crystal from its post, then walks off and stands with its back turned for `away` seconds. */
function watcherOf({ honour, crystals, patrol }: Room, away: number, dice: Dice): Route {
  const crystal = crystals[0]!;
  const corner = nearestFirst(patrol, crystal).at(-dice.whole(1, 2))!;
  const route = [
    { at: honour, wait: dice.whole(3, 5), facing: facing(honour, crystal) },
    { at: corner, wait: away, facing: facing(crystal, corner) },
  ];
  return startingAt(route, dice.whole(0, 1));
}

export const heist: Theme = {
  goal: ['Take every crystal, then reach the exit.', '拿到所有水晶，再前往出口。'],
  hints: {
    start: [
      'Stay off the orange floor. In the dark, a guard sees only what is close.',
      '别踩橙色的地面。在暗处，卫兵只看得见近处。',
    ],
    heard: ['Guards hear you run. Use {sneak} to sneak.', '卫兵听得见跑步声。用 {sneak} 潜行。'],
    noticed: [
      'Get back into the dark. Use {throw} to draw a guard away with a pebble.',
      '退回暗处。用 {throw} 扔石子，把卫兵引开。',
    ],
    hunted: ['Run into the dark, then sneak away.', '先跑进暗处，再悄悄离开。'],
  },
  rooms: [3.3, 5],
  hasExit: true,

  populate({ layout, difficulty, twist, scale, dice }) {
    const rooms = mainRooms(layout);
    const treasured = rooms.slice(-Math.min(rooms.length, dice.round(scale(2, 3.6, 4, 4.4))));
    const passages = layout.rooms.filter(({ role }) => role === 'passage');
    const innerDoors = layout.doors.filter(
      ({ state, rooms: ends }) => state === 'open' && ends.every(({ role }) => role === 'room'),
    );
    const routes = [
      ...rooms.flatMap((room) => {
        const isTreasured = treasured.includes(room);
        return [
          ...(isTreasured ? [watcherOf(room, scale(4, 3), dice)] : []),
          ...(!isTreasured || dice.chance(scale(-0.4, 1, 1, 1)) ? [patrolOf(room, dice)] : []),
        ];
      }),
      ...innerDoors.flatMap((door) => (dice.chance(scale(0, 0, 0.15, 0.45)) ? [doorkeeperOf(door, dice)] : [])),
      ...passages.flatMap((room) => (dice.chance(scale(-0.2, 0.7, 1, 1)) ? [patrolOf(room, dice)] : [])),
    ];

    const lamps = layout.rooms.flatMap((room) =>
      nearestFirst(room.lamps, room.crystals[0] ?? room.honour).slice(0, dice.round(scale(1.3, 2, 2, 2))),
    );
    // A runner must use the doors, so some are lit. The gate of the hero's quay never is.
    const doorLamps = layout.doors.flatMap((door): Triple[] => {
      const room = door.rooms.find(({ role }) => role === 'room');
      if (
        !room ||
        door.state !== 'open' ||
        door.rooms.includes(layout.rooms[0]!) ||
        !dice.chance(scale(0.2, 0.7, 0.9, 1))
      )
        return [];
      const { x, z } = cellInside(door, room, 1, 1);
      return [[x, room.floor, z]];
    });
    // Each stands in a crystal's room, among its guards.
    const evokers = treasured
      .toReversed()
      .slice(0, Number(difficulty >= MIXED_FROM) + Number(twist === 'evoker'))
      .map((room): ActorEntry => ({ kind: 'evoker', at: ledgeOf(room, layout) ?? room.crystals[1]! }));
    const soldiers = treasured
      .slice(0, Number(difficulty >= SOLDIER_FROM))
      .map((room): ActorEntry => ({ kind: 'soldier', at: room.crystals[1]!, zone: room.id }));
    const exit = layout.rooms.findLast(({ role }) => role === 'quay')!;

    return {
      par: { seconds: 10 * Math.ceil(3 + treasured.length * scale(2.5, 3.5)), unseen: true },
      dark: true,
      tuning: {
        guard: {
          speed: scale(4.3, 5.15, 5.2, 5.3),
          darkRange: scale(2.5, 3.5, 3.7, 4.5),
          noticeAfter: scale(0.5, 0.3, 0.3, 0.3),
          noticePerMetre: scale(0.12, 0.08, 0.08, 0.08),
          fov: scale(100, 100, 100, 110),
        },
        evoker: {
          spells: ['fangs'],
          speed: 0,
          range: 3,
          health: 40,
          answersShouts: true,
          answersPebbles: true,
          fangsCooldown: scale(5, 3),
        },
        soldier: { range: 3.5 },
      },
      actors: [...spreadOut(routes.map((route) => ({ kind: 'guard', route }))), ...evokers, ...soldiers],
      items: [
        ...treasured.map(({ crystals }): ItemEntry => ({ kind: 'crystal', at: crystals[0]! })),
        ...[...lamps, ...doorLamps].map((at): ItemEntry => ({ kind: 'lamp', at })),
        { kind: 'exit', at: exit.honour },
      ],
    };
  },
};
