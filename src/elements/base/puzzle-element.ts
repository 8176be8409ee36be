import {
  ReactiveElement,
  render,
  type CSSResultGroup,
  type PropertyDeclaration,
  type PropertyValues,
} from 'lit';
import type { PuzzleError } from '../../core/game/error.js';
import { Game } from '../../core/game/game.js';
import type { Rules } from '../../core/game/puzzle.js';
import { toSave } from '../../core/game/save.js';
import type { Reader } from '../../core/input/file.js';
import type { Kind } from '../../core/kinds.js';
import type { SearchOptions } from '../../core/task/run.js';
import type { Solution } from '../../core/task/solver.js';
import { baseStyles } from './base.styles.js';
import { renderFrame } from './controls/frame.js';
import type { ChangeCause, Listen } from './events.js';
import { listenToKeys, rescueFocus } from './keyboard.js';
import { Loader } from './loading/loader.js';
import { Session } from './session.js';
import type { Assistant, Solving } from './solving/assistant.js';
import { Progress } from './storage/progress.js';
import { Surroundings } from './surroundings.js';
import type { Action, Extras, Host, Notice } from './types.js';
import { Words } from './words.js';

/**
 * A property's declaration, with only the options that the Lit in `dist/cdn` keeps. A change to one
 * that `reloads` starts a new load.
 */
export type Declaration = Pick<PropertyDeclaration, 'attribute' | 'reflect'> & {
  type?: BooleanConstructor;
  reloads?: boolean;
};

/**
 * What every tag shares. A tag adds its picture, and the mapping from gestures to moves.
 *
 * @fires puzzle-load - The puzzle is playable.
 * @fires puzzle-error - `{code, message, line?}`: loading or restoring failed.
 * @fires puzzle-move - `{move}`: after each move.
 * @fires puzzle-change - `{cause}`: after any change of position, by `move`, `undo`, `redo`, `reset`, `restore` or `shuffle`.
 * @fires puzzle-solve - `{moveCount, elapsed, assisted}`: play reached the solution. Once a game.
 * @fires puzzle-storage-error - Progress could not be stored.
 *
 * @slot - Shown until the puzzle is.
 * @slot solved - Shown under the puzzle once it is solved.
 * @slot error - Replaces the error message.
 *
 * @csspart frame - The title, the board and the controls together.
 * @csspart label - The title.
 * @csspart stage - The area of the board.
 * @csspart board - The board itself.
 * @csspart message - The line with the instruction, a notice or the result.
 * @csspart toolbar - The row of controls.
 * @csspart status - The move count and the time.
 * @csspart button - Each button.
 * @csspart menu - The menu.
 * @csspart help - The help.
 * @csspart placeholder - The box shown while loading and on an error.
 * @csspart error - The error message.
 *
 * @cssprop --puzzle-accent - Selection, focus and hints.
 * @cssprop --puzzle-paper - Empty cells, the menu and notices.
 * @cssprop --puzzle-tile - Tiles and clue cells.
 * @cssprop --puzzle-tile-ink - Text on tiles and clue cells.
 * @cssprop --puzzle-line - Outlines and grid lines.
 * @cssprop --puzzle-wrong - Mistakes and refusals.
 * @cssprop [--puzzle-radius=8px] - Corners of the board and the controls.
 * @cssprop [--puzzle-font-size=14px] - Text outside the board.
 * @cssprop --puzzle-max-width - The widest that the board grows, as a length.
 * @cssprop --puzzle-max-height - The tallest that the board grows; by default it fits the viewport.
 *
 * @cssstate loading - Until the puzzle is shown.
 * @cssstate error - Loading failed.
 * @cssstate solved - The position is the solution.
 */
export abstract class PuzzleElement<Position = unknown, Move = unknown> extends ReactiveElement {
  static override styles: CSSResultGroup = baseStyles;

  static override properties: Record<string, Declaration> = {
    source: { attribute: false, reloads: true },
    src: { reloads: true },
    date: { reloads: true },
    storageKey: { attribute: 'storage-key', reloads: true },
    loading: {},
    label: {},
    readOnly: { attribute: 'readonly', type: Boolean, reflect: true },
    noControls: { attribute: 'no-controls', type: Boolean, reflect: true },
    noHints: { attribute: 'no-hints', type: Boolean, reflect: true },
    noStorage: { attribute: 'no-storage', type: Boolean, reflect: true },
    paused: { attribute: false },
  };

  // These come first: setting a property below already reaches them.
  /** @internal */ readonly progress: Progress = new Progress(this as Host);
  /** @internal */ readonly session: Session = new Session(this as Host);
  /** @internal */ readonly words: Words = new Words(this as Host);
  /** @internal */ readonly surroundings: Surroundings = new Surroundings(this as Host);
  /** @internal */ readonly loader: Loader = new Loader(this as Host);

  /** The puzzle file itself. It comes before `src`. */
  source?: string | Uint8Array | Blob | null;
  /** URL of a puzzle or of a saved game. */
  src?: string;
  /** `YYYY-MM-DD`, by default the reader's local date. Picks a calendar board's day and replaces `{date}`. */
  date?: string;
  /** The puzzle's identity in storage, in place of its content. */
  storageKey?: string;
  /** With `lazy`, loading waits until the tag nears the viewport. */
  loading: 'eager' | 'lazy' = 'eager';
  /** Title and accessible name. */
  label?: string;
  /** Shows the position and takes no input from the reader. */
  readOnly = false;
  /** Hides the toolbar. */
  noControls = false;
  /** Hides hint, solve, check and reveal. */
  noHints = false;
  /** Neither reads nor writes storage. */
  noStorage = false;
  /** Stops the clock and hides the board. */
  paused = false;

  /** @internal */ failure?: PuzzleError;
  /** @internal Shown until the position changes. */ notice?: Notice;
  /** @internal A search or a playback under way, with its controls. */ activity?: Notice;
  /** @internal The move that a hint points at, for the tag to draw. */ hinted?: Move;

  readonly #states = this.attachInternals().states;
  #announcement = '';
  #assistant?: Promise<Assistant>;

  // What a tag supplies.

  /** @internal */ abstract readonly kind: Kind;
  /** @internal */ abstract readonly read: Reader;
  /** @internal The first picture needs the stored record. */ declare readonly showsRecord?: boolean;
  /** @internal */ abstract loadExtras(): Promise<Extras>;
  /** @internal */ abstract loadSolving(): Promise<Solving>;
  /** @internal The puzzle of a tag that needs no file. */ rulesFromAttributes?():
    Rules | Promise<Rules> | undefined;
  /** @internal Loads what drawing needs. */ prepare?(rules: Rules, signal: AbortSignal): unknown;
  /** @internal Width ÷ height of the board (0 leaves the height to the tag), and its comfortable width. */
  abstract fit(): [aspect: number, width: number];
  /** @internal */ abstract renderBoard(): unknown;
  /** @internal Drawn under the toolbar. */ renderBelow?(): unknown;
  /** @internal The accessible name without a `label`. */ abstract defaultLabel(): string;
  /** @internal One line on what to do. */ abstract prompt(): string;
  /** @internal What a screen reader says after a move. */
  abstract describeMove(move: Move, before: Position): string;
  /** @internal True if the tag took the key. */
  abstract handleKey(event: KeyboardEvent, onBoard: boolean): boolean;
  /** @internal At most two. */ toolbarActions?(): Action[];
  /** @internal Runs after every change of position, before its events. */
  changed?(cause: ChangeCause, move?: Move): void;

  /** Where a board cell is in the viewport. */
  abstract cellRect(x: number, y: number): DOMRect;

  /** @ignore */
  declare addEventListener: Listen<this, Move, AddEventListenerOptions> &
    HTMLElement['addEventListener'];
  /** @ignore */
  declare removeEventListener: Listen<this, Move, EventListenerOptions> &
    HTMLElement['removeEventListener'];

  // The public state.

  /** Of the current load: resolves when the puzzle is playable, rejects with the `PuzzleError`. */
  get ready(): Promise<void> {
    return this.loader.ready;
  }
  /** The position as JSON; null before loading. */
  get position(): Position | null {
    return this.game?.position ?? null;
  }
  /** The moves in force, oldest first. */
  get moves(): Move[] {
    return this.game?.moves ?? [];
  }
  /** The number of moves that count. */
  get moveCount(): number {
    return this.game?.moveCount ?? 0;
  }
  /** Whether the position is the solution. */
  get solved(): boolean {
    return !!this.game?.solved;
  }
  /** Whether hint, solve, check or reveal was used in this game. */
  get assisted(): boolean {
    return !!this.game?.assisted;
  }
  /** Playing time in ms, from the first move. */
  get elapsed(): number {
    return this.game?.clock.elapsed ?? 0;
  }
  /** Whether there is a move to take back. */
  get canUndo(): boolean {
    return !!this.game?.canUndo;
  }
  /** Whether there is an undone move to make again. */
  get canRedo(): boolean {
    return !!this.game?.canRedo;
  }
  /** Why loading or the last `restore` failed. */
  get error(): PuzzleError | null {
    return this.failure ?? null;
  }

  // The public methods.

  /** False, and nothing changes, if the move is illegal or nothing is loaded. */
  move(move: Move): boolean {
    return this.session.play(move);
  }

  /** Takes back one call or one gesture. */
  undo(): boolean {
    return this.session.step('undo');
  }

  /** Makes the last undone call or gesture again. */
  redo(): boolean {
    return this.session.step('redo');
  }

  /** Returns to the start, before a save's moves. */
  reset(): void {
    const { game } = this;
    if (game) this.session.replace(new Game(game.rules, game.restart), 'reset');
  }

  /** The game as versioned JSON; empty before loading. */
  save(): string {
    return this.game ? JSON.stringify(toSave(this.game, this.progress.slot?.storageKey)) : '';
  }

  /** Opens a save of ours or of the original program. On an error the game is unchanged. */
  async restore(text: string): Promise<void> {
    return (await import('./loading/restore.js')).restore(this as Host, text);
  }

  /** Erases this puzzle's progress and records. */
  clearStorage(): void {
    this.progress.clear();
  }

  /** Searches from the current position, in a worker, and changes nothing. */
  async findSolution(options?: SearchOptions): Promise<Solution<Move>> {
    const { position } = this;
    return (await this.assistant()).findSolution(position, options) as Promise<Solution<Move>>;
  }

  /** Shows a good next move without making it. */
  async hint(): Promise<Move | null> {
    return (await this.assistant()).hint() as Promise<Move | null>;
  }

  /** Plays a solution, move by move. Resolves when play ends, solved or stopped. */
  async solve(): Promise<Solution<Move>> {
    return (await this.assistant()).solve() as Promise<Solution<Move>>;
  }

  // What a tag may use or override.

  /** @internal */
  get game(): Game<Position, Move> | undefined {
    return this.session.game as Game<Position, Move> | undefined;
  }

  /** @internal Solved, in a game that ends. */
  get celebrating(): boolean {
    return this.solved && !this.game!.rules.practice;
  }

  /** @internal The board takes the reader's moves. */
  get interactive(): boolean {
    return !!this.game && !this.readOnly && !this.paused && !this.celebrating;
  }

  /** @internal */
  get offersHints(): boolean {
    return !this.noHints;
  }

  /** @internal The status beside the time. */
  status(): string {
    return this.t('moves', '{n} move|{n} moves', { n: this.moveCount });
  }

  /** @internal The button after solving. */
  playAgain(): void {
    this.reset();
  }

  /** @internal Plays one gesture, up to its first illegal move. `join` continues the last one. */
  play(moves: readonly Move[], join = false): boolean {
    return moves.every((move, i) => this.session.play(move, join || i > 0));
  }

  /** @internal Starts a new game from another start. */
  deal(start: Position): void {
    this.session.replace(new Game(this.game!.rules, { start }) as Game, 'shuffle');
  }

  /** @internal A string in the page's language. The key is public, as pages may override it. */
  t(key: string, english: string, values?: Record<string, unknown>): string {
    return this.words.translate(key, english, values);
  }

  /** @internal For screen readers only. */
  announce(text: string): void {
    // A live region says nothing unless its text changes.
    this.#announcement = text === this.#announcement ? `${text}\u00A0` : text;
    this.requestUpdate();
  }

  /** @internal Shows and announces a notice, until the position changes. */
  notify(text: string, ...actions: Action[]): void {
    this.notice = { text, actions };
    this.announce(text);
  }

  /** @internal Runs something that the reader asked for, and shows its failure. */
  attempt(work: () => Promise<unknown>): void {
    work().catch((error: Error) => this.notify(error.message));
  }

  /** @internal */
  assistant(): Promise<Assistant> {
    return (this.#assistant ??= Promise.all([
      import('./solving/assistant.js'),
      this.loadSolving(),
    ]).then(
      ([{ Assistant }, solving]) => new Assistant(this as Host, solving),
      (error) => {
        this.#assistant = undefined;
        throw error;
      },
    ));
  }

  // Lit's life cycle.

  /** @internal */
  override requestUpdate(
    name?: string,
    old?: unknown,
    options?: PropertyDeclaration & Pick<Declaration, 'reloads'>,
  ): void {
    // A framework clears a property with undefined or null, also one that was false.
    const changed = name && (this[name as keyof this] ?? false) !== (old ?? false);
    // A lazy tag that is made eager stops waiting.
    if (changed && (options?.reloads || (name === 'loading' && !this.game))) this.loader.restart();
    if (changed && name === 'paused') this.session.keepTime();
    super.requestUpdate(name, old, options);
  }

  /** @internal */
  protected override firstUpdated(): void {
    listenToKeys(this as Host, this.renderRoot);
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    const root = this.shadowRoot!;
    const focused = root.activeElement;
    const picture = this.#draw();
    super.update(changes);
    render(picture, root);
    rescueFocus(this as Host, focused);
  }

  #draw(): unknown {
    const state = this.game ? this.solved && 'solved' : this.error ? 'error' : 'loading';
    for (const name of ['loading', 'error', 'solved']) {
      this.#states?.[name === state ? 'add' : 'delete'](name);
    }
    return renderFrame(this as Host, this.#announcement);
  }
}
