// Runs every script in bench/, or those whose names hold an argument, each in a fresh process.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

const wanted = process.argv.slice(2);
const scripts = readdirSync('bench').filter(
  (name) => name.endsWith('.ts') && (!wanted.length || wanted.some((part) => name.includes(part))),
);

console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`);
for (const script of scripts) {
  const { status } = spawnSync(
    process.execPath,
    ['--expose-gc', '--import', 'tsx', `bench/${script}`],
    { stdio: 'inherit' },
  );
  if (status !== 0) process.exitCode = 1;
}
