import { expect, it } from 'vitest';
import { runTask } from './run.js';

function* endless(report?) {
  for (;;) yield report;
}

it('gives the best result so far when time is up, or nothing', async () => {
  expect(await runTask(endless({ best: 'good' }), { timeLimit: 5 })).toBe('good');
  expect(await runTask(endless(), { timeLimit: 5 })).toBeUndefined();
});

it('settles for a result early when asked to', async () => {
  expect(await runTask(endless({ best: 1 }), { timeLimit: Infinity, settleAfter: 5 })).toBe(1);
});

it('lets timers run, and rejects with the reason of an abort', async () => {
  const control = new AbortController();
  setTimeout(() => control.abort('enough'), 5);
  await expect(runTask(endless(), { signal: control.signal, timeLimit: Infinity })).rejects.toBe(
    'enough',
  );
});
