/** `npm run soak [FIRST_SEED]` */
import { soak } from '../sim/soak.ts';

const { runs, ticks, faults, counts } = soak(3600, 60, Number(process.argv[2] ?? 1));
const played = ['fang:placed', 'actor:pinned', 'blocks:fell', 'game:over'].map((type) => `${counts[type]} ${type}`);
console.log([...faults, played.join(', '), `${runs} levels, ${ticks} ticks, ${faults.length} faults`].join('\n'));
process.exitCode = faults.length > 0 ? 1 : 0;
