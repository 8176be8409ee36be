import { noChange } from 'lit';
import { clueBoxes, type ClueBox } from '../../core/crossword/clue-boxes.js';
import { createPaths, pointOf, type Cursor, type Paths } from '../../core/crossword/cursor.js';
import {
  answerOf,
  isFull,
  letterCellAt,
  letterPoints,
  runsDown,
  samePoint,
} from '../../core/crossword/grid.js';
import { createSpelling, type Spelling } from '../../core/crossword/spelling.js';
import type { Crossword } from '../../core/crossword/types.js';
import type { Point } from '../../core/game/puzzle.js';
import { describeCursor } from './describe.js';
import type { ChangeCause } from '../base/events.js';
import type {
  CrosswordPlace,
  CrosswordScope,
  SwedeCrossword,
} from './swede-crossword.component.js';
import { Typist } from './typist.js';

/** The side of a cell in a zoomed grid, in pixels. Cells that hold clues need more. */
export const zoomedCell = ({ words }: Crossword): number => (words[0]?.clueCell ? 54 : 36);

/** Cells of less than half that size cannot be read. */
export function isCramped(host: SwedeCrossword, crossword: Crossword): boolean {
  const size = host.cellSize(crossword);
  return !host.readOnly && size > 0 && size < zoomedCell(crossword) * 0.48;
}

/** One puzzle as the reader has it before them: the cursor, the modes and the marks of a check. */
export class Sheet {
  readonly host: SwedeCrossword;
  readonly crossword: Crossword;
  readonly points: readonly Point[];
  readonly boxes: readonly ClueBox[];
  readonly paths: Paths;
  readonly spelling: Spelling;
  readonly typist: Typist = new Typist(this);
  cursor: Cursor;
  /** The reader has come to the grid, so the cursor shows. */
  active = false;
  pencil = false;
  /** Letters gather in one cell. */
  rebus = false;
  /** The list of clues shows. */
  listed: boolean;
  /** The next Tab leaves the grid. */
  leaving = false;
  /** The letters that a check found wrong, by cell. */
  checked = new Map<string, string>();
  #zoomed?: boolean;
  #wasFull: boolean;
  readonly #drawn = new Map<unknown, unknown[]>();

  constructor(host: SwedeCrossword, crossword: Crossword) {
    this.host = host;
    this.crossword = crossword;
    this.points = letterPoints(crossword);
    this.boxes = clueBoxes(crossword);
    this.paths = createPaths(crossword);
    this.spelling = createSpelling(crossword, crossword.lang);
    this.cursor = this.paths.first;
    this.listed = this.boxes.length < crossword.words.length;
    this.#wasFull = this.full;
  }

  get point(): Point {
    return pointOf(this.cursor);
  }

  get full(): boolean {
    return isFull(this.host.position!.letters);
  }

  get zoomable(): boolean {
    return this.host.cellSize(this.crossword) < zoomedCell(this.crossword) * 0.8;
  }

  get zoomed(): boolean {
    return this.zoomable && (this.#zoomed ?? isCramped(this.host, this.crossword));
  }

  set zoomed(zoomed: boolean) {
    this.#zoomed = zoomed;
  }

  letterAt([x, y]: Point): string {
    return this.host.position!.letters[y]![x]!;
  }

  has(mark: 'pencil' | 'revealed', point: Point): boolean {
    return !!this.host.position![mark].findLast((other) => samePoint(other, point));
  }

  isWrong(point: Point): boolean {
    const letter = this.letterAt(point);
    return (
      !!letter &&
      !!answerOf(letterCellAt(this.crossword, point)) &&
      !this.spelling.isRight(point, letter)
    );
  }

  showsWrong(point: Point): boolean {
    const { autoCheck, noHints } = this.host;
    return autoCheck && !noHints
      ? this.isWrong(point)
      : this.checked.get(`${point}`) === this.letterAt(point);
  }

  markWrong(points: readonly Point[]): void {
    this.checked = new Map(this.checked);
    for (const point of points) this.checked.set(`${point}`, this.letterAt(point));
    this.host.requestUpdate();
  }

  cellsIn(scope: CrosswordScope, at?: CrosswordPlace): readonly Point[] {
    if (scope === 'all') return this.points;
    const down = at?.direction ? at.direction === 'down' : runsDown(this.cursor.word);
    const cursor = at ? this.paths.at([at.x, at.y], down) : this.cursor;
    return !cursor ? [] : scope === 'word' ? cursor.word.cells : [pointOf(cursor)];
  }

  /** Draws a layer only if one of its inputs has changed. */
  redraw(layer: unknown, inputs: unknown[], draw: () => unknown): unknown {
    if (this.#drawn.get(layer)?.every((input, i) => input === inputs[i])) return noChange;
    this.#drawn.set(layer, inputs);
    return draw();
  }

  toggle(mode: 'pencil' | 'zoomed' | 'rebus' | 'listed'): void {
    this[mode] = !this[mode];
    this.host.requestUpdate();
  }

  /** Moves the cursor at the reader's wish, and takes the focus. */
  select(cursor: Cursor): void {
    const turned = cursor.word !== this.cursor.word;
    this.typist.restart();
    this.cursor = cursor;
    this.rebus = false;
    this.typist.input?.focus({ preventScroll: true });
    this.host.announce(describeCursor(this.host, turned));
    this.host.addons.follow();
  }

  /** Goes round the words. Forwards it passes those that are full, while any is not. */
  nextWord(by: 1 | -1): void {
    const { words } = this.crossword;
    const from = words.indexOf(this.cursor.word);
    const round = words.map((_, i) => words.at((from + by * (i + 1)) % words.length)!);
    const open = round.find((word) => by < 0 || !word.cells.every((point) => this.letterAt(point)));
    this.select({ word: open ?? round[0] ?? this.cursor.word, index: 0 });
  }

  /** Takes note of a new position, and tells whether play has just filled the grid. */
  changed(cause: ChangeCause): boolean {
    const { gestures, cursor } = this.host.game!.history;
    const stepped = cause === 'undo' || cause === 'redo';
    const played = stepped || cause === 'move';
    const wasFull = this.#wasFull;
    if (stepped) {
      const { x, y } = gestures[cause === 'undo' ? cursor : cursor - 1]![0]!;
      this.cursor = this.paths.at([x, y], runsDown(this.cursor.word))!;
    }
    if (cause !== 'move') this.typist.restart();
    if (!played) this.checked = new Map();
    return (this.#wasFull = this.full) && !wasFull && played;
  }
}
