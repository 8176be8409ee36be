// Sets up a fresh clone, builds, and runs the core, element and page tests.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { installChrome, installPackages } from './set-up.mjs';
import { printTally, RESULTS } from './tally.mjs';

installPackages();
installChrome();
rmSync(RESULTS, { recursive: true, force: true });
mkdirSync(RESULTS, { recursive: true });

const fails = (command) => spawnSync(command, { stdio: 'inherit', shell: true }).status !== 0;

if (fails('npm run build')) process.exit(1);
const failed = [
  `npx vitest run --project core --project pages --reporter=default --reporter=json --outputFile=${RESULTS}/vitest.json`,
  'npx wtr',
].filter(fails);
printTally(failed.length);
