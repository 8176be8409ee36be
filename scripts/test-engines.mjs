// Builds, and runs the element tests in Firefox and WebKit. Arguments go to the test runner.
import { spawnSync } from 'node:child_process';

const fails = (args, env) =>
  spawnSync('npm', args, { stdio: 'inherit', env: { ...process.env, ...env } }).status !== 0;

if (fails(['run', '--silent', 'build', '--', 'cdn', 'standalone'])) process.exit(1);
const failed = ['firefox', 'webkit'].filter((ENGINE) => {
  console.log(`── ${ENGINE}`);
  return fails(['exec', '--', 'wtr', ...process.argv.slice(2)], { ENGINE });
});
process.exitCode = failed.length ? 1 : 0;
