import type { Task } from '../../../core/task/task.js';

/** A kind's `solver/index.ts`: `solve`, and whatever else it can work out. */
export type Jobs = Record<string, (...input: never[]) => Task<unknown>>;

export interface Request {
  id: number;
  /** Without a job, the request stops the one with this id. */
  job?: string;
  input?: unknown[];
  timeLimit?: number;
  settleAfter?: number;
}

export interface Reply {
  id: number;
  /** Set while the job goes on. */
  progress?: number;
  result?: unknown;
  /** For a long solution: its moves, as indices into those of `result`. */
  order?: Uint32Array;
  error?: string;
}
