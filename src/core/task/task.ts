/** What long work may say when it pauses. */
export interface Report<Best> {
  /** The best result so far, which stands if time runs out. */
  readonly best?: Best;
  /** From 0 to 1, where it is known. */
  readonly progress?: number;
}

/** Long work that yields every few milliseconds, so that it can share a thread and be stopped. */
export type Task<Best, Result = Best> = Generator<Report<Best> | undefined, Result, undefined>;

/** Runs a task to its end without a pause. */
export function finish<Result>(task: Task<unknown, Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
