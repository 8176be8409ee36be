import type { FaultName } from './explain.js';

/** The key or section at fault. */
export interface Place {
  readonly name?: string;
  readonly value?: string;
  readonly line?: number;
}

/** A refusal before it is put in words, which only a reader of a broken file downloads. */
export type Fault = readonly [name: FaultName, at?: Place, detail?: unknown];

export function refuse(...fault: Fault): never {
  throw fault;
}
