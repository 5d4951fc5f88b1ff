/**
 * The ground plans, drawn side by side and listed by their number of rooms. Each letter is a room, and stands for 8 cells
 * each way: a square room is 2 by 2, a hall 3 by 2, and a passage (a small letter, not counted) 2 by 1. Dots are the lake.
 * Every room lies on a loop of rooms that touch.
 */
const DRAWINGS: Record<number, string> = {
  3: `AABB  AAA..  AABB  AAABB  AABB  AApp.
      AABB  AAABB  AABB  AAABB  AABB  AA.BB
      .CC.  .CCBB  CCC.  ..CC.  p.q.  .CCBB
      .CC.  .CC..  CCC.  ..CC.  p.q.  .CC..
      ....  .....  ....  .....  CCC.  .....
      ....  .....  ....  .....  CCC.  .....`,

  4: `.AA..  AABB.  .AA.  AAABB.  AAppBB  AABBCC  AABB
      .AABB  AABB.  .AA.  AAABB.  AA..BB  AABBCC  AABB
      DD.BB  .CCDD  BBCC  CC..DD  CC..DD  .DDDpp  p..q
      DDCC.  .CCDD  BBCC  CCppDD  CCqqDD  .DDD..  p..q
      ..CC.  .....  .DD.  ......  ......  ......  CCDD
      .....  .....  .DD.  ......  ......  ......  CCDD`,

  5: `AABBCC  .AABB.  AABB..  .AAA..  AA..BB  AABB...
      AABBCC  .AABB.  AABB..  .AAABB  AACCBB  AABBpp.
      .DDEE.  CC..DD  .CCCDD  CC..BB  p.CC.q  .CC..DD
      .DDEE.  CCEEDD  .CCCDD  CCDDEE  p.CC.q  .CCEEDD
      ......  ..EE..  ...EE.  ..DDEE  DDDEEE  ...EE..
      ......  ......  ...EE.  ......  DDDEEE  .......`,

  6: `AABBCC.  ..AA..  .AABBB.  AABBCC  AABB...  .AABB.
      AABBCC.  BBAACC  .AABBB.  AABBCC  AABBCC.  .AABB.
      .DDEEFF  BB..CC  CCDDDEE  p.DD.q  .DD.CC.  CC..DD
      .DDEEFF  DD..EE  CCDDDEE  p.DD.q  .DDEEFF  CC..DD
      .......  DDFFEE  .ppFF..  EEEFFF  ...EEFF  .EEFF.
      .......  ..FF..  ...FF..  EEEFFF  .......  .EEFF.`,
};

/** Each plan is a list of rows. */
export function plansWith(rooms: number): string[][] {
  const lines = DRAWINGS[rooms]!.split('\n').map((line) => line.trim().split(/ +/));
  return lines[0]!.map((_, index) => lines.map((line) => line[index]!));
}
