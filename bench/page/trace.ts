// The cost of a page's main-thread tasks, from Chromium's trace.
import type { Page } from 'puppeteer-core';

export const SLOWDOWN = 4;
/**
 * Chromium's own throttle works by the wall clock, so it is right only on a quiet machine. By
 * default a task costs its thread's processor time × `SLOWDOWN`, which other load changes little.
 */
export const THROTTLED = !!process.env.BENCH_THROTTLE;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args: { frame_reporter?: Record<string, unknown> };
}

/** The page's events of one category, in order, from the first mark that `work` sets. */
export async function record(
  page: Page,
  category: string,
  work: (mark: Mark) => Promise<unknown>,
): Promise<TraceEvent[]> {
  await page.tracing.start({ categories: ['-*', category, 'blink.user_timing'] });
  await work((step) => page.evaluate(`void performance.mark(${JSON.stringify(`step:${step}`)})`));
  const trace = new TextDecoder().decode(await page.tracing.stop());
  const events = (JSON.parse(trace).traceEvents as TraceEvent[]).sort((a, b) => a.ts - b.ts);
  const first = events.find(({ name }) => name.startsWith('step:'))!;
  return events.filter(({ pid, ts }) => pid === first.pid && ts >= first.ts);
}

/** Names what happens from now on. */
export type Mark = (step: string) => Promise<unknown>;

/** Runs `work`, and gives the cost in ms of each task under each step that it marked. */
export async function traceSteps(
  page: Page,
  work: (mark: Mark) => Promise<void>,
): Promise<[step: string, tasks: number[]][]> {
  if (THROTTLED) await page.emulateCPUThrottling(SLOWDOWN);
  const events = await record(page, 'toplevel', work);
  const main = events.find(({ name }) => name.startsWith('step:'))!;
  const steps: [string, number[]][] = [];
  for (const { name, tid, dur = 0, tdur = 0 } of events) {
    if (tid !== main.tid) continue;
    if (name.startsWith('step:')) steps.push([name.slice(5), []]);
    if (name === 'ThreadControllerImpl::RunTask') {
      steps.at(-1)?.[1].push((THROTTLED ? dur : tdur * SLOWDOWN) / 1000);
    }
  }
  return steps;
}

export const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

export const quantile = (values: number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? 0;
