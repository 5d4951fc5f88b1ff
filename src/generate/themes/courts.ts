/** A soldier and a crystal in each room, and an evoker in the furthest. */
import { mainRooms, randomLoop, startingAt, type ActorEntry, type Theme } from './theme.ts';

export const courts: Theme = {
  endings: [
    ['Courts', '庭院'],
    ['Palace', '王宫'],
    ['Castle', '城堡'],
  ],
  goal: ['Take every crystal. Don’t let a soldier touch you.', '拿到所有水晶。别让士兵碰到你。'],
  hints: {
    start: ['Use {move} to move. A soldier notices you inside its ring.', '用 {move} 移动。踏进士兵的圈，就会被发现。'],
    chased: ['Run through a gate or behind cover. Press {dash} to dash.', '穿过门洞或躲到掩体后。按 {dash} 冲刺。'],
    escaped: ['Each escape scores, but makes that soldier faster.', '每甩掉一次都能得分，但那名士兵会变快。'],
    fangs: ['Step off the marks, or hold {bolt} to fight back.', '离开地上的标记，或按住 {bolt} 还击。'],
  },
  rooms: [3.3, 6],
  hasExit: false,

  populate(layout, scale, dice) {
    const rooms = mainRooms(layout);
    const soldiers = rooms.flatMap((room): ActorEntry[] => {
      // One roams near the crystal. Others walk round the room, evenly spread.
      const extra = dice.round(scale(0, 0.35, 0.55, 0.8) + (room.width === room.depth ? 0 : scale(0, 0.5, 0.5, 0.5)));
      const loop = randomLoop(room.patrol, dice);
      const walkers = Array.from({ length: extra }, (_, index) => startingAt(loop, 2 * index));
      return [
        { kind: 'soldier', at: room.crystals[0]!, zone: room.id },
        ...walkers.map((route) => ({
          kind: 'soldier',
          at: route[0]!,
          zone: room.id,
          route: route.map((at) => ({ at })),
        })),
      ];
    });
    const evokers = rooms
      .slice(-dice.round(scale(1, 2.4)))
      .map((room): ActorEntry => ({ kind: 'evoker', at: room.honour, zone: room.id }));

    return {
      par: { seconds: 10 * Math.ceil(rooms.length * scale(1.6, 2.4)), health: 100, score: rooms.length },
      radius: 0,
      tuning: {
        soldier: {
          speed: scale(3.8, 4.6, 4.85, 5.05),
          range: scale(4, 5, 5.1, 5.3),
          startle: scale(0.6, 0.3, 0.3, 0.3),
        },
        evoker: { spells: ['fangs'], health: 48, fangsCooldown: scale(5, 3) },
      },
      actors: [...soldiers, ...evokers],
      items: rooms.map(({ crystals }) => ({ kind: 'crystal', at: crystals[0]! })),
    };
  },
};
