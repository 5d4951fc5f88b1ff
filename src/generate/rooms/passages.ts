/** Narrow rooms that join others, 15 cells by 7, and quays and turrets, 7 each way. The symbols are explained in room.ts. */
import type { RoomDesign } from './room.ts';

export const PASSAGES: RoomDesign[] = [
  {
    styles: [
      { name: ['the Long Bridge', '长桥'], blocks: 'wpcc', isOpen: true },
      { name: ['the Causeway', '堤道'], blocks: 'p###', isOpen: true },
    ],
    drawing: `
      ...............
      ....P.....P....
      ,,,,,,,,,,,,,,,
      ,,1,,,,!,,,,2,,
      ,,,,,,,,,,,,,,,
      ....P.....P....
      ...............`,
  },
  {
    styles: [
      { name: ['the Portrait Gallery', '画廊'], blocks: 'wt##', landmark: 'statue' },
      { name: ['the Armoury', '军械库'], blocks: '#pcc', landmark: 'sword' },
    ],
    drawing: `
      ...............
      ..1============
      ...............
      ...?..LL..!.?..
      ......LL.......
      ============2..
      ...............`,
  },
  {
    styles: [
      { name: ['the Yew Walk', '紫杉道'], blocks: 'gs**', isOpen: true },
      { name: ['the Back Alley', '后巷'], blocks: 'dpcc' },
    ],
    drawing: `
      ...............
      .f..TT....,,,,,
      ,,,.....,,,.2..
      ..,,,,,!,......
      ..1.......##...
      ......f...#..f.
      ...............`,
  },
  {
    styles: [
      { name: ['the Wall Walk', '城墙步道'], blocks: '#pcc', isOpen: true },
      { name: ['the Water Stair', '水阶'], blocks: 'mp##' },
    ],
    drawing: `
      ...............
      .1..#..........
      ....#.vvv......
      .....vuuuv.!...
      ......vvv.#....
      ..........#..2.
      ...............`,
  },
];

/** Where the hero comes ashore, and where a heist ends. Nothing here is raised, so that the railings can be low. */
export const QUAY: RoomDesign = {
  styles: [
    { name: ['the Quay', '码头'], blocks: '#t##', isOpen: true },
    { name: ['the Jetty', '栈桥'], blocks: 'wt##', isOpen: true },
    { name: ['the Landing', '渡口'], blocks: 'gp##', isOpen: true },
  ],
  drawing: `
      .......
      .......
      ..,,,..
      ..,e,..
      ..,,,..
      .......
      .......`,
};

/** Where two or three bridges meet. */
export const TURRET: RoomDesign = {
  styles: [
    { name: ['the Beacon', '烽火台'], blocks: 'pt##', landmark: 'brazier' },
    { name: ['the Belfry', '钟楼'], blocks: 'wt##', landmark: 'bell' },
  ],
  drawing: `
    .......
    .1,,,!.
    .,,,,,.
    .,,L,,.
    .,,,,,.
    .e,,,2.
    .......`,
};
