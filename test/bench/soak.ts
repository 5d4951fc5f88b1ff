/** `npm run soak [FIRST_SEED]` */
import { soak } from '../sim/soak.ts';

const { runs, ticks, faults } = soak(3600, 60, Number(process.argv[2] ?? 1));
console.log([...faults, `${runs} levels, ${ticks} ticks, ${faults.length} faults`].join('\n'));
process.exitCode = faults.length > 0 ? 1 : 0;
