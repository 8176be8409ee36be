import { finishInSlices } from './slices.js';
import type { Task } from './task.js';

export interface SearchOptions {
  /** An abort rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** In milliseconds; 10,000 by default. */
  readonly timeLimit?: number;
}

export interface RunOptions extends SearchOptions {
  /** From this many milliseconds on, any result will do. */
  readonly settleAfter?: number;
  readonly onProgress?: (progress: number) => void;
}

export const DEFAULT_TIME_LIMIT = 10_000;

/** Runs a task in slices. When time is up, gives its best result so far, if it has one. */
export function runTask<Result>(
  task: Task<Result>,
  { signal, timeLimit = DEFAULT_TIME_LIMIT, settleAfter = timeLimit, onProgress }: RunOptions = {},
): Promise<Result | undefined> {
  const began = performance.now();
  function* limited(): Task<never, Result | undefined> {
    for (let best: Result | undefined; ; yield) {
      signal?.throwIfAborted();
      const step = task.next();
      if (step.done) return step.value;
      best = step.value?.best ?? best;
      if (step.value?.progress !== undefined) onProgress?.(step.value.progress);
      const spent = performance.now() - began;
      if (spent >= timeLimit || (best && spent >= settleAfter)) return best;
    }
  }
  return finishInSlices(limited());
}
