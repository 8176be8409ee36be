// Adds new public names to the snapshot. It removes none: that is done by hand, on purpose.
import { writeFileSync } from 'node:fs';
import { listApi, readSnapshot, SNAPSHOT } from './list.js';

const names = [...new Set([...readSnapshot(), ...listApi()])].sort();
writeFileSync(SNAPSHOT, `${names.join('\n')}\n`);
