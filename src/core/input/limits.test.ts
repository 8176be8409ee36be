import { spawnSync } from 'node:child_process';
import { beforeAll, expect, it } from 'vitest';
import { bundle } from '../../../test/support/bundle.js';
import { OVERSIZED } from './testing/oversized.js';

/** A quarter of the largest file keeps this quick. `npm run bench -- reading` runs the full size. */
const OVERSIZED_BYTES = `${8 * 2 ** 20}`;
const HEAP_MB = 160;
/** Of the whole process, with its buffers and the making of the files. */
const PEAK_MB = 600;

let reports;
let stderr;

beforeAll(async () => {
  const script = await bundle('src/core/input/testing/open-oversized.ts');
  // Work that grew faster than these files would take hours, so the cap on time can be loose.
  const child = spawnSync(process.execPath, [`--max-old-space-size=${HEAP_MB}`, script], {
    encoding: 'utf8',
    env: { ...process.env, OVERSIZED_BYTES },
    timeout: 500_000,
  });
  stderr = child.stderr;
  reports = child.stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}, 600_000);

it.each(Object.entries(OVERSIZED))(
  '%s is dealt with under a cap on memory',
  (name, [, outcome]) => {
    const report = reports.find((each) => each.name === name);
    expect(report, `The process ended early: ${stderr}`).toBeDefined();
    expect(report.outcome).toMatch(outcome);
    expect(report.peak).toBeLessThan(PEAK_MB);
  },
);
