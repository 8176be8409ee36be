import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** Each test run leaves its counts here, as JSON in Vitest's layout. */
export const RESULTS = '.cache/results';

/** Prints the sum over all runs. A step that failed without a failing test still counts as one. */
export function printTally(failedSteps) {
  const runs = (existsSync(RESULTS) ? readdirSync(RESULTS) : []).map((name) =>
    JSON.parse(readFileSync(`${RESULTS}/${name}`, 'utf8')),
  );
  const sum = (field) => runs.reduce((total, run) => total + run[field], 0);
  const failed = Math.max(sum('numFailedTests'), failedSteps);
  if (sum('numPendingTests')) console.log(`Skipped: ${sum('numPendingTests')}`);
  console.log(`${sum('numPassedTests')} passed, ${failed} failed`);
  process.exitCode = failed ? 1 : 0;
}
