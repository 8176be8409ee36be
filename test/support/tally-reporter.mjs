import { mkdirSync, writeFileSync } from 'node:fs';
import { RESULTS } from '../../scripts/tally.mjs';

const testsIn = (suite) => [...(suite?.tests ?? []), ...(suite?.suites ?? []).flatMap(testsIn)];

/** Leaves a browser run's counts for the closing line. */
export const tallyReporter = (name) => ({
  stop({ sessions }) {
    const tests = sessions.flatMap((session) => testsIn(session.testResults));
    const passed = tests.filter((test) => test.passed).length;
    const skipped = tests.filter((test) => test.skipped).length;
    const counts = {
      numPassedTests: passed,
      numPendingTests: skipped,
      numFailedTests: tests.length - passed - skipped,
    };
    mkdirSync(RESULTS, { recursive: true });
    writeFileSync(`${RESULTS}/${name}.json`, JSON.stringify(counts));
  },
});
