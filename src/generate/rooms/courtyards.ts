/** Square rooms under the open sky, 15 cells each way. The symbols are explained in room.ts. */
import type { RoomDesign } from './room.ts';

export const COURTYARDS: RoomDesign[] = [
  {
    styles: [
      { name: ['the Fountain Court', '喷泉庭'], blocks: '#p##', landmark: 'fountain' },
      { name: ['the Founder’s Court', '先祖庭'], blocks: 'gp**', landmark: 'statue' },
    ],
    drawing: `
      ......,,,......
      ......,,,......
      ..PP..,,,..P...
      ..P1.,,!,,.2...
      ....,,,*,,,..?.
      ...,,,,,,,,,.?.
      ,,,,,,LLL,,,,,,
      ,,,,,,LLL,,e,,,
      ,,,,,,LLL,,,,,,
      .?.,,,,,,,,,...
      .?..,*,,,,,....
      ...4.,!,,,.3P..
      ...P..,,,..PP..
      ......,,,......
      ......,,,......`,
  },
  {
    styles: [
      { name: ['the Orchard', '果园'], blocks: 'gd**', ornament: 'flowers' },
      { name: ['the Mushroom Wood', '蘑菇林'], blocks: 'mgrm', ornament: 'mushroom' },
    ],
    drawing: `
      ...............
      .ff....,.......
      .fTT...,...TT..
      ..TT.1,,,2.TT..
      ....,,...,,....
      ....,..!..,..f.
      .x..,.*...,....
      .x,,,..T..,,,,,
      ....,.....,....
      ....,..e.*,.x..
      ....,,...,!.x..
      ..T..4,,,3.....
      .......,...??..
      ..f....,...??f.
      .......,.......`,
  },
  {
    styles: [
      { name: ['the Knot Garden', '绿篱园'], blocks: 'sg**', landmark: 'statue', ornament: 'flowers' },
      { name: ['the Herb Garden', '药草园'], blocks: 'dg**', landmark: 'fountain', ornament: 'flowers' },
    ],
    drawing: `
      ...............
      .1...........2.
      ..####...####..
      ..#,,,...,,,#..
      ..#,*,...,,,#..
      ..#,,,!..,xx#..
      ...............
      .......L...e...
      ...............
      ..#xx,..!,,,#..
      ..#,,,...,*,#..
      ..#,,,...,,,#..
      ..####...####..
      .4...........3.
      ...............`,
  },
  {
    styles: [
      { name: ['the Lily Pond', '莲花池'], blocks: 'gp*m', ornament: 'flowers' },
      { name: ['the Baths', '浴池'], blocks: 'tp#t', ornament: 'candles' },
    ],
    drawing: `
      ...............
      ..1.........2..
      .P...,,,,,...P.
      ...vvv,,,vvv...
      ..vv~~,*,~~vv..
      ..v~~~,,,~~~v..
      ..v~~,,,,!~~v..
      ..v~~,#,e,,,,..
      ..v~~,#,,,,,,..
      ..v~~~,,,~~~v..
      ..vv~~,,,~~vv..
      ...vvv,,,vvv...
      .##..!,*,,..??.
      .#4.........3?.
      ...............`,
  },
  {
    styles: [
      { name: ['the Stable Yard', '马厩院'], blocks: 'dphh' },
      { name: ['the Timber Yard', '木料场'], blocks: 'swrw' },
    ],
    drawing: `
      ...............
      .........,,....
      ..|||||..,,.##.
      ..|##....,2.##.
      ..|#.*...,,....
      ..|....1.,,....
      ..|..!...,,.xx.
      ......,,,,,....
      ,,,,,,,e,,,,,,,
      ,,,,,,,,,,.!...
      ...4...##......
      .......##..*.?.
      ..xx..,,.....?.
      ..#x..,,..3....
      ......,,.......`,
  },
  {
    styles: [
      { name: ['the Bell Terrace', '钟台'], blocks: '#tb#', landmark: 'bell' },
      { name: ['the Star Terrace', '观星台'], blocks: 'pt##', landmark: 'orrery' },
    ],
    drawing: `
      ...............
      .1...........2.
      ..P...___...P..
      ....nnnnnnn....
      ....nnn!n*n....
      ...._nnnnnn....
      ...._nLLLn_....
      .??._nLLLn_.??.
      ....nnLLLn_....
      ....nnnnnn_....
      ....n*n!nen....
      ....nnnnnnn....
      ..P...___...P..
      .4...........3.
      ...............`,
  },
  {
    styles: [
      { name: ['the Ruined Tower', '残塔'], blocks: 'gmm#', ornament: 'flowers' },
      { name: ['the Old Kiln', '旧窑'], blocks: 'dbbb', ornament: 'candles' },
    ],
    drawing: `
      ...............
      .1.......f...2.
      .....###.......
      ....##,,,,x....
      ...##,,,,,,#...
      ...#,,*,,,,#...
      ....,,,!,,,#.f.
      ....,,,,P,,....
      ....,,,,,,,....
      ...x,,e,,,,#...
      ...##,,,,*##...
      .T..##,,,##....
      ........!......
      .4..f.......3?.
      .............?.`,
  },
  {
    styles: [
      { name: ['the Market', '集市'], blocks: 'p#ch', landmark: 'bell' },
      { name: ['the Tiltyard', '比武场'], blocks: 'sdwc', landmark: 'sword' },
    ],
    drawing: `
      ...............
      ...............
      ..#xxx#..#xx#..
      ..=====..====..
      ..1...*.....2..
      ....,,,!,,,....
      .#..,,,,,,,..?.
      .x=.,,,LL,,.=?.
      .x=.,e,LL,,.=x.
      .#..,,,,,,,..?.
      ....,,,,,!,....
      ..4.......*.3..
      ..====..=====..
      ..#xx#..#xxx#..
      ...............`,
  },
  {
    styles: [
      { name: ['the Sunken Garden', '下沉花园'], blocks: 'pg**', landmark: 'mushroom' },
      { name: ['the Bear Pit', '斗兽坑'], blocks: '#s##', landmark: 'sword' },
    ],
    drawing: `
      ...............
      .1...........2.
      ..P..vvvvv..P..
      ....vuuuuuv....
      ...vuu*uuuuv...
      ..vuuuu!uuuuv..
      ..vuuuuuuuuuv..
      ..vuuLLuu#uuv..
      ..vuuLLuu#uuv..
      ..vuuuuuuuuuv..
      ...vuu!u*uuv...
      ....vuuuuuv....
      ..P..vvvvv..P..
      .4.....e.....3.
      ...............`,
  },
  {
    styles: [
      { name: ['the Graveyard', '墓园'], blocks: 'gd#m', landmark: 'statue', ornament: 'candles' },
      { name: ['the Beehives', '蜂场'], blocks: 'gs*h', landmark: 'pine' },
    ],
    drawing: `
      .......,.......
      .TT....,....f..
      .T..1,,,,,,2...
      ....,......,.T.
      ..x.,.x..x.,...
      ....,...*..,...
      ,,,,,.LL.!.,.x.
      ....,.LL...,...
      ..x.,....x.,,,,
      ....,.e....,...
      ..f.4,,,,,,3.x.
      ......!..,.....
      ..?.x..*.,.##..
      ..?......,.#...
      .........,.....`,
  },
];
