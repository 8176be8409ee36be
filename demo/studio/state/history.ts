import type { Draft } from './draft.js';

/** Changes that follow each other faster than this are undone together. */
const BURST_MS = 700;
const MAX_STEPS = 100;

/** The earlier and the undone states of one draft. */
export class History {
  readonly #steps = { undo: [] as Draft[], redo: [] as Draft[] };
  #last = -Infinity;

  record(before: Draft): void {
    const now = performance.now();
    if (now - this.#last > BURST_MS) {
      this.#steps.undo = [...this.#steps.undo.slice(-MAX_STEPS), before];
    }
    this.#steps.redo = [];
    this.#last = now;
  }

  can(way: 'undo' | 'redo'): boolean {
    return this.#steps[way].length > 0;
  }

  step(way: 'undo' | 'redo', current: Draft): Draft | undefined {
    const draft = this.#steps[way].pop();
    if (draft) this.#steps[way === 'undo' ? 'redo' : 'undo'].push(current);
    this.#last = -Infinity;
    return draft;
  }
}
