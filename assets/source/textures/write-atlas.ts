import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { ATLAS_FILE, paintAtlas } from './atlas.ts';

// Pixel art repeats whole colours, so it packs best unfiltered and with plain deflate.
writeFileSync(ATLAS_FILE, PNG.sync.write(paintAtlas(), { filterType: 0, deflateStrategy: 0 }));
