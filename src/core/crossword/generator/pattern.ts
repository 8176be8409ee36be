import type { Point } from '../../game/puzzle.js';
import type { Size } from './layout.js';

/** A run of two or more letter cells, which must become a word. */
export interface Slot {
  /** The same for the same run, whatever changes around it. */
  readonly key: number;
  readonly cells: readonly number[];
  readonly step: number;
}

export interface Arrow {
  /** The first cell of the word. */
  readonly start: number;
  readonly step: number;
  readonly clue: number;
}

const MARGIN = 4;

/**
 * Which cells of a full grid hold letters and which hold clues. A cell is an index into a flat
 * array with an empty margin, so neighbours need no bounds checks: ±1 across and ±`stride` down.
 * A word's clue lies before it, or beside its first letter where it starts at the edge.
 */
export class Pattern {
  readonly stride: number;
  readonly cells: number[] = [];
  readonly inside: Uint8Array;
  readonly isLetter: Uint8Array;
  /** The letter of one of the author's words, or -1. */
  readonly pinned: Int32Array;
  /** How many of the author's words hold the cell as it is. */
  readonly locks: Uint8Array;
  /** The author's words, by the key of their slot. */
  readonly pins = new Map<number, number>();
  private readonly load: Uint8Array;

  constructor(readonly size: Size) {
    this.stride = size.width + MARGIN;
    const length = this.stride * (size.height + 2 * MARGIN);
    this.inside = new Uint8Array(length);
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) this.cells.push(this.cellAt(x, y));
    }
    for (const cell of this.cells) this.inside[cell] = 1;
    this.isLetter = this.inside.slice();
    this.pinned = new Int32Array(length).fill(-1);
    this.locks = new Uint8Array(length);
    this.load = new Uint8Array(length);
  }

  cellAt(x: number, y: number): number {
    return (y + MARGIN) * this.stride + x;
  }

  pointOf(cell: number): Point {
    return [cell % this.stride, Math.floor(cell / this.stride) - MARGIN];
  }

  keyOf(start: number, step: number, length: number): number {
    return (start * 128 + length) * 2 + (step > 1 ? 1 : 0);
  }

  isBlock(cell: number): boolean {
    return this.inside[cell]! > this.isLetter[cell]!;
  }

  /** How many words start right after a block, across or down. */
  straightClues(block: number): number {
    const { isLetter, stride } = this;
    const across = isLetter[block + 1]! & isLetter[block + 2]!;
    return across + (isLetter[block + stride]! & isLetter[block + 2 * stride]!);
  }

  slots(): Slot[] {
    const { isLetter } = this;
    return this.cells.flatMap((start) =>
      [1, this.stride].flatMap((step) => {
        const cells: number[] = [];
        for (let cell = start; isLetter[cell] && !isLetter[start - step]; cell += step)
          cells.push(cell);
        return cells.length > 1
          ? [{ key: this.keyOf(start, step, cells.length), cells, step }]
          : [];
      }),
    );
  }

  /**
   * Gives each word that starts at the top or left edge a block beside it, empty blocks first.
   * `clue` is 0 for a word that gets none. Returns how many blocks on those edges stay empty.
   */
  bendArrows(visit: (start: number, step: number, clue: number) => void): number {
    const { load, isLetter, inside, stride } = this;
    const corner = this.cellAt(0, 0);
    const FULL = 2;
    for (let edge = 0, along = 1; edge < 2; edge++, along = stride) {
      for (let cell = corner; inside[cell]; cell += along) {
        load[cell] = isLetter[cell] ? FULL : this.straightClues(cell);
      }
      load[corner - along] = load[corner + along * (edge ? this.size.height : this.size.width)] =
        FULL;
    }
    let empty = 0;
    for (let edge = 0, along = 1, step = stride; edge < 2; edge++, along = stride, step = 1) {
      for (let cell = corner; inside[cell]; cell += along) {
        if (!isLetter[cell] || !isLetter[cell + step]) continue;
        const [before, after] = [load[cell - along]!, load[cell + along]!];
        const clue = before === FULL || (before && !after) ? cell + along : cell - along;
        visit(cell, step, load[clue]! < FULL ? (load[clue]!++, clue) : 0);
      }
    }
    for (let cell = corner; inside[cell]; cell++) if (!load[cell]) empty++;
    for (let cell = corner + stride; inside[cell]; cell += stride) if (!load[cell]) empty++;
    return empty;
  }

  /** One for each slot, in the same order. */
  arrows(): Arrow[] {
    const bent = new Map<number, number>();
    this.bendArrows((start, step, clue) => bent.set(this.keyOf(start, step, 0), clue));
    return this.slots().map(({ cells: [start = 0], step }) => ({
      start,
      step,
      clue: bent.get(this.keyOf(start, step, 0)) ?? start - step,
    }));
  }

  /** Cells that keep this from being a full arrowword: cut off, or without their word or clue. */
  faults(allowsBlanks: boolean): number[] {
    const arrows = this.arrows();
    const clues = new Set(arrows.map(({ clue }) => clue));
    const reached = new Set(this.slots().sort((a, b) => b.cells.length - a.cells.length)[0]?.cells);
    for (const cell of reached) {
      for (const step of [1, -1, this.stride, -this.stride]) {
        if (this.isLetter[cell + step]) reached.add(cell + step);
      }
    }
    return [
      ...arrows.filter(({ clue }) => !clue).map(({ start }) => start),
      ...this.cells.filter((cell) =>
        this.isLetter[cell] ? !reached.has(cell) : !allowsBlanks && !clues.has(cell),
      ),
    ];
  }

  /** The cells within `reach` columns and rows. */
  around(cell: number, reach: number): number[] {
    const [x, y] = this.pointOf(cell);
    return this.cells.filter((other) => {
      const [otherX, otherY] = this.pointOf(other);
      return Math.max(Math.abs(otherX - x), Math.abs(otherY - y)) <= reach;
    });
  }
}
