import { spawnSync } from 'node:child_process';
import { installPackages } from './set-up.mjs';

installPackages();
const run = (...args) => spawnSync(process.execPath, args, { stdio: 'inherit' }).status;
// The studio puts the standalone script into the files that it hands out.
process.exitCode =
  run('--import', 'tsx', 'scripts/build/index.ts', 'cdn', 'standalone') ||
  run('node_modules/vite/bin/vite.js', 'demo', ...process.argv.slice(2));
