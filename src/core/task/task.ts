/** What long work may say when it pauses. */
export interface Report<Best> {
  /** The best result so far, which stands if time runs out. */
  readonly best?: Best;
  /** From 0 to 1, where it is known. */
  readonly progress?: number;
}

/** Long work that yields every few milliseconds, so that it can share a thread and be stopped. */
export type Task<Best, Result = Best> = Generator<Report<Best> | undefined, Result, undefined>;

/** Half a frame, which leaves the other half for drawing it. */
const SLICE_MS = 8;

/** Runs a task to its end without a pause. */
export function finish<Result>(task: Task<unknown, Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** A message, unlike a timeout, is neither clamped to 4 ms nor throttled in a background tab. */
const nextTurn = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Runs a task to its end, letting other work in between slices. `watch` may throw to stop it. */
export async function finishInSlices<Best, Result>(
  task: Task<Best, Result>,
  watch?: (report: Report<Best> | undefined) => void,
): Promise<Result> {
  for (let since = performance.now(); ;) {
    const step = task.next();
    if (step.done) return step.value;
    watch?.(step.value);
    if (performance.now() - since > SLICE_MS) {
      await nextTurn();
      since = performance.now();
    }
  }
}
