// npm run fuzz -- [count] [seed]: gives damaged copies of our samples to every reader.
import { pathToFileURL } from 'node:url';
import { bundle } from '../test/support/bundle.js';

const BATCH = 10_000;
const [count = '100000', seed = 'fuzz'] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(count)) {
  console.error('Usage: npm run fuzz -- [count] [seed]');
  process.exit(2);
}

const { fuzz } = await import(pathToFileURL(await bundle('src/core/input/testing/fuzz.ts')).href);
// Most inputs end in an error, and its stack would take much of the time.
Error.stackTraceLimit = 0;

let [played, refused, failed] = [0, 0, 0];
for (let from = 0; from < +count; from += BATCH) {
  const result = await fuzz(seed, from, Math.min(from + BATCH, +count));
  for (const failure of result.failures) console.log(JSON.stringify(failure));
  played += result.played;
  refused += result.refused;
  failed += result.failures.length;
  console.log(
    `${played + refused + failed} inputs: ${played} played, ${refused} refused, ${failed} failed`,
  );
}
process.exitCode = failed ? 1 : 0;
