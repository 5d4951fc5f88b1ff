/** A soldier and a crystal in each room, soldiers who walk through the doors, and evokers whose fangs cross the soldiers' rounds. */
import type { Room } from '../rooms/room.ts';
import {
  doorkeeperOf,
  ledgeOf,
  mainRooms,
  randomLoop,
  spreadOut,
  startingAt,
  type ActorEntry,
  type ItemEntry,
  type Theme,
} from './theme.ts';

/** The difficulty from which each of these is added. */
const FROM = { sentries: 5, vexes: 7, secondCrystals: 8 };

/** A hall, or the top of a tower. */
const isLarge = ({ width, depth, apron, rim }: Room): boolean => rim > 0 || width !== depth - apron;

export const courts: Theme = {
  goal: ['Take every crystal. Don’t let a soldier touch you.', '拿到所有水晶。别让士兵碰到你。'],
  hints: {
    start: ['Use {move} to move. A soldier notices you inside its ring.', '用 {move} 移动。踏进士兵的圈，就会被发现。'],
    chased: ['Run through a gate or behind cover. Press {dash} to dash.', '穿过门洞或躲到掩体后。按 {dash} 冲刺。'],
    pinned: [
      'Fangs pin a soldier. Each crystal gives you another cast.',
      '尖牙能钉住士兵。每颗水晶都能让你再施放一次。',
    ],
    escaped: ['Each escape scores, but makes that soldier faster.', '每甩掉一次都能得分，但那名士兵会变快。'],
    fangs: ['Step off the marks, or hold {bolt} to fight back.', '离开地上的标记，或按住 {bolt} 还击。'],
  },
  rooms: [3.3, 6],
  hasExit: false,

  populate({ layout, difficulty, twist, scale, dice }) {
    const rooms = mainRooms(layout);
    // One soldier roams near each room's crystal. Others walk round the room, evenly spread.
    const roamers = rooms.map((room): ActorEntry => ({ kind: 'soldier', at: room.crystals[0]!, zone: room.id }));
    const walkers = rooms.flatMap((room) => {
      const count = dice.round(scale(0, 0.5, 0.8, 1) + (isLarge(room) ? scale(0, 0.5, 0.5, 0.5) : 0));
      const loop = randomLoop(room.patrol, dice).map((at) => ({ at }));
      return Array.from({ length: count }, (_, index) => ({
        kind: 'soldier',
        zone: room.id,
        route: startingAt(loop, 2 * index),
      }));
    });
    // These have no zone, so they keep out of the first room, from which they could see the quay.
    const doorkeepers = dice
      .shuffled(layout.doors)
      .filter(
        ({ state, rooms: ends }) =>
          state === 'open' && ends.every((room) => room.role !== 'quay' && room !== layout.rooms[1]),
      )
      .slice(0, dice.round(scale(0, 1.8, 2.5, 3)))
      .map((door) => ({ kind: 'soldier', route: doorkeeperOf(door, dice) }));
    // An evoker on a ledge stays there. Any other keeps to its room.
    const casters = rooms.toReversed().slice(0, dice.round(scale(1, 2.1, 3.6, 4.2)) + Number(twist === 'evoker'));
    const evokers = casters.map((room, index): ActorEntry => {
      const ledge = ledgeOf(room, layout);
      const spells = index === 0 && difficulty >= FROM.vexes ? ['summon', 'fangs'] : undefined;
      return {
        kind: 'evoker',
        ...(ledge
          ? { at: ledge, set: { speed: 0, spells } }
          : { at: room.honour, zone: room.id, set: spells && { spells } }),
      };
    });
    const sentries = layout.rooms
      .slice(3)
      .filter(
        (room) =>
          difficulty >= FROM.sentries && !casters.includes(room) && (room.role === 'passage' || dice.chance(0.5)),
      )
      .map((room): ActorEntry => ({ kind: 'sentry', at: room.lamps[0]!, zone: room.id }));
    const crystals = rooms.flatMap((room, index) =>
      room.crystals.slice(0, difficulty >= FROM.secondCrystals && index % 2 === 1 ? 2 : 1),
    );

    return {
      par: { seconds: 10 * Math.ceil(crystals.length * scale(1.6, 2)), health: 100, score: rooms.length },
      radius: 0,
      tuning: {
        soldier: {
          speed: scale(3.8, 4.8, 5.35, 5.5),
          range: scale(4, 5, 5.1, 5.3),
          startle: scale(0.6, 0.3, 0.3, 0.3),
        },
        evoker: {
          spells: ['fangs'],
          health: 48,
          damage: scale(6, 10, 10, 10),
          fangsCooldown: scale(5, 2.5, 2.5, 2.5),
          summonStands: 2,
        },
        sentry: { range: 9, loot: false },
        vex: { loot: false },
      },
      actors: [...roamers, ...spreadOut([...walkers, ...doorkeepers]), ...evokers, ...sentries],
      items: crystals.map((at): ItemEntry => ({ kind: 'crystal', at })),
    };
  },
};
