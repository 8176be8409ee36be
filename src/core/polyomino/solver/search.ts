/** A depth-first search that keeps its own stack, so that it can stop at any node. */
export interface Search {
  /** The tilings found so far. */
  readonly total: number;
  /** From 0 to 1, as if all branches of a node were equally large. */
  readonly progress: number;
  /** Works for about half a millisecond. False once the search is over. */
  advance(): boolean;
}

/** The branches of the nodes on the path: `first` up to `end`, those before `next` begun. */
export class Path {
  readonly first: Int32Array;
  readonly next: Int32Array;
  readonly end: Int32Array;
  /** The tilings found in the node's finished branches. */
  readonly found: Float64Array;
  depth = 0;

  constructor(longest: number) {
    this.first = new Int32Array(longest + 2);
    this.next = new Int32Array(longest + 2);
    this.end = new Int32Array(longest + 2);
    this.found = new Float64Array(longest + 2);
  }

  get total(): number {
    return this.found.subarray(0, this.depth + 1).reduce((sum, count) => sum + count);
  }

  /** `stride` is the room that one branch takes. */
  progress(stride: number): number {
    let done = 0;
    for (let depth = this.depth; depth >= 0; depth--) {
      const first = this.first[depth]!;
      const finished = (this.next[depth]! - first) / stride - (depth < this.depth ? 1 : 0);
      done = (finished + done) / ((this.end[depth]! - first) / stride || 1);
    }
    return done;
  }
}
