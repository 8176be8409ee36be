import type { CSSResultGroup } from 'lit';
import { answerOf, letterCellAt } from '../../core/crossword/grid.js';
import { read } from '../../core/crossword/read.js';
import type { Crossword, CrosswordMove, CrosswordPosition } from '../../core/crossword/types.js';
import type { Point, Rules } from '../../core/game/puzzle.js';
import { baseStyles } from '../base/base.styles.js';
import { emit, type ChangeCause } from '../base/events.js';

import { PuzzleElement, type Declaration } from '../base/puzzle-element.js';
import type { Solving } from '../base/solving/assistant.js';
import type { Action, Extras } from '../base/types.js';
import { Addons } from './addons.js';
import { renderBoard } from './board.js';
import { describeCell, describeFull, renderSpokenList } from './describe.js';
import { handleKey } from './keys.js';
import { letterKeyStyles } from './letter-keys.styles.js';
import { Lettering } from './lettering.js';
import { prizeStyles } from './prize.styles.js';
import { Sheet } from './sheet.js';
import { styles } from './swede-crossword.styles.js';
import { zoomStyles } from './zoom.styles.js';

export type CrosswordScope = 'letter' | 'word' | 'all';

export interface CrosswordPlace {
  x: number;
  y: number;
  /** Which of the cell's words is meant. By default, the one that runs as the cursor does. */
  direction?: 'across' | 'down';
}

const PENCIL = 'm4 20 1-5L16 4l4 4L9 19zM13 7l4 4';
const ZOOM = 'M11 18a7 7 0 1 1 .1 0m5-2 5 5M8 11h6m-3-3v6';
/** The clue bar's share of the height, in pixels. */
const BAR_HEIGHT = 56;

/**
 * Plays arrowwords, with the clues inside the grid, and numbered crosswords.
 *
 * @tag swede-crossword
 *
 * @fires puzzle-fill - `{solutionWord}`: the grid became full, right or wrong.
 *
 * @csspart cell - The letter cells, as one SVG shape.
 * @csspart clue-cell - The clue cells, as one SVG shape.
 * @csspart clue-bar - The active clue and its buttons.
 * @csspart clues - The list of clues.
 * @csspart solution-word - The strip for the prize word.
 * @csspart credits - The author, the copyright and the instructions.
 *
 * @cssprop --puzzle-clue-font - The font family of the clues in the grid. A condensed one reads best.
 */
export class SwedeCrossword extends PuzzleElement<CrosswordPosition, CrosswordMove> {
  static override styles: CSSResultGroup = [
    baseStyles,
    styles,
    zoomStyles,
    letterKeyStyles,
    prizeStyles,
  ];

  static override properties: Record<string, Declaration> = {
    solutionCells: { attribute: 'solution-cells' },
    autoCheck: { attribute: 'auto-check', type: Boolean, reflect: true },
  };

  /** The cells that spell the prize word, as in `1,0 3,2`. It comes before those of the file. */
  solutionCells?: string;
  /** Marks wrong letters as they are typed. The reader can switch it in the menu. */
  autoCheck = false;

  /** @internal */ readonly kind = 'crossword';
  /** @internal */ readonly read = read;
  /** @internal */ readonly addons: Addons = new Addons(this);
  /** @internal */ readonly lettering: Lettering = new Lettering(this);
  #sheet?: Sheet;

  /** The reader's letters in the cells of the prize word. An empty cell adds nothing. */
  get solutionWord(): string {
    return this.prizeCells.map((point) => this.sheet.letterAt(point)).join('');
  }

  /** Marks and returns the wrong letters, by default at the cursor. Makes no move. */
  check(scope: CrosswordScope, at?: CrosswordPlace): [x: number, y: number][] {
    const wrong = this.#helpWith(scope, at).filter((point) => this.sheet.isWrong(point));
    if (this.game) this.sheet.markWrong(wrong);
    return wrong.map(([x, y]) => [x, y]);
  }

  /** Fills in the right letters as one gesture, by default at the cursor. */
  reveal(scope: CrosswordScope, at?: CrosswordPlace): void {
    this.play(
      this.#helpWith(scope, at).flatMap(([x, y]) => {
        const { sheet } = this;
        const letter = answerOf(letterCellAt(sheet.crossword, [x, y]));
        const open = !sheet.letterAt([x, y]) || sheet.isWrong([x, y]);
        return letter && open ? [{ x, y, letter, revealed: true }] : [];
      }),
    );
  }

  /** Where a cell is in the viewport. In a zoomed grid it may be scrolled out of sight. */
  cellRect(x: number, y: number): DOMRect {
    const { width = 1, height = 1 } = this.game ? this.sheet.crossword : {};
    const box = this.find('.board')?.getBoundingClientRect() ?? new DOMRect();
    const [across, down] = [box.width / width, box.height / height];
    return new DOMRect(box.x + x * across, box.y + y * down, across, down);
  }

  #helpWith(scope: CrosswordScope, at?: CrosswordPlace): readonly Point[] {
    const cells = this.game ? this.sheet.cellsIn(scope, at) : [];
    if (cells.some((point) => answerOf(letterCellAt(this.sheet.crossword, point)))) {
      this.session.assist();
    }
    return cells;
  }

  /** @internal What the reader has before them besides the position. Only while there is a game. */
  get sheet(): Sheet {
    const crossword = this.game!.rules.board as Crossword;
    if (this.#sheet?.crossword !== crossword) this.#sheet = new Sheet(this, crossword);
    return this.#sheet;
  }

  /** @internal */
  get prizeCells(): readonly Point[] {
    if (!this.game) return [];
    const { crossword } = this.sheet;
    const own = this.solutionCells?.match(/-?\d+\s*,\s*\d+/g);
    return (
      own?.map((pair) => pair.split(',').map(Number) as [number, number]) ??
      crossword.solutionCells ??
      []
    ).filter((point) => letterCellAt(crossword, point));
  }

  /** @internal */
  find<Found extends Element = HTMLElement>(selector: string): Found | null {
    return this.renderRoot?.querySelector<Found>(selector);
  }

  /** @internal The side of a cell in pixels when the whole grid shows; 0 while the tag is hidden. */
  cellSize({ width, height }: Crossword): number {
    return Math.min(this.surroundings.width / width, this.gridHeight / height);
  }

  /** @internal The most that the grid may take. */
  get gridHeight(): number {
    return Math.max(this.surroundings.height - BAR_HEIGHT, this.surroundings.height * 0.7);
  }

  /** @internal */
  override get offersHints(): boolean {
    return !this.noHints && this.sheet.spelling.hasSolution;
  }

  /** @internal */
  override prepare(rules: Rules): unknown {
    return this.addons.prepare(rules.board as Crossword);
  }

  /** @internal */
  fit(): [number, number] {
    const { width, height, words } = this.sheet.crossword;
    const share = this.gridHeight / this.surroundings.height || 1;
    return [(width / height) * share, Math.max(320, width * (words[0]?.clueCell ? 72 : 44))];
  }

  /** @internal */
  renderBoard(): unknown {
    return renderBoard(this);
  }

  /** @internal */
  override renderBelow(): unknown {
    return [
      this.addons.render('below'),
      this.paused || this.sheet.listed ? '' : renderSpokenList(this),
    ];
  }

  /** @internal */
  defaultLabel(): string {
    return (this.game && this.sheet.crossword.title) || this.t('crossword.label', 'Crossword');
  }

  /** @internal */
  prompt(): string {
    return (
      describeFull(this) ||
      this.t(
        'crossword.prompt',
        'Choose a clue or a cell and type. Choose the cell again to change direction.',
      )
    );
  }

  /** @internal */
  override status(): string {
    return `${this.position!.letters.flat().filter(Boolean).length}/${this.sheet.points.length}`;
  }

  /** @internal */
  describeMove({ x, y }: CrosswordMove): string {
    return describeCell(this, [x, y]);
  }

  /** @internal */
  handleKey(event: KeyboardEvent): boolean {
    return event.target === this.sheet.typist.input && handleKey(this.sheet, event);
  }

  /** @internal */
  override toolbarActions(): Action[] {
    const { sheet } = this;
    const toggle = (label: string, icon: string, mode: 'pencil' | 'zoomed'): Action => ({
      label,
      icon,
      checked: sheet[mode],
      run: () => sheet.toggle(mode),
    });
    return [
      toggle(this.t('crossword.pencil', 'Pencil'), PENCIL, 'pencil'),
      ...(sheet.zoomable ? [toggle(this.t('crossword.zoom', 'Zoom'), ZOOM, 'zoomed')] : []),
    ];
  }

  /** @internal */
  override changed(cause: ChangeCause, move?: CrosswordMove): void {
    if (move && (move.revealed || (this.autoCheck && this.offersHints))) this.session.assist();
    const becameFull = this.sheet.changed(cause);
    const full = describeFull(this);
    if (full && move) this.notify(full);
    if (becameFull) emit(this, 'puzzle-fill', { solutionWord: this.solutionWord });
  }

  /** @internal */
  loadExtras(): Promise<Extras> {
    return import('./extras.js') as Promise<unknown> as Promise<Extras>;
  }

  /** @internal */
  loadSolving(): Promise<Solving> {
    return import('./solving.js') as Promise<unknown> as Promise<Solving>;
  }
}
