import type { ReactiveController } from 'lit';
import type { PuzzleError } from '../../core/game/error.js';
import type { Game } from '../../core/game/game.js';
import { formatTime } from './controls/time.js';
import { emit, type ChangeCause } from './events.js';
import type { Host } from './types.js';

/** The game on a tag: every change to it passes through here, and becomes events and progress. */
export class Session implements ReactiveController {
  game?: Game;
  /** The last unfinished game that another replaced, for the reader's way back. */
  previous?: Game;
  readonly #host: Host;
  /** A game's clock waits for a move, also after a reload. */
  #touched = false;
  #tick?: ReturnType<typeof setTimeout>;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  begin(game: Game | undefined): void {
    if (this.game) this.game.clock.running = false;
    this.game = game;
    this.#touched = false;
    this.#refresh();
  }

  close(): void {
    this.#host.progress.detach();
    this.begin((this.previous = undefined));
  }

  /** Puts another game of the same puzzle in place of this one. */
  replace(game: Game, cause: ChangeCause): void {
    if (this.game?.underWay) this.previous = this.game;
    else if (this.previous === game) this.previous = undefined;
    this.begin(game);
    this.#changed(cause);
  }

  play(move: unknown, join = false): boolean {
    const { game } = this;
    const host = this.#host;
    const before = game?.position;
    if (!game?.play(move, join)) return false;
    const played = game.history.gestures.at(-1)!.at(-1);
    const solvedNow = game.solved && !game.rules.practice;
    const first = solvedNow && !game.finished;
    this.#touched = true;
    if (solvedNow) {
      game.finished = true;
      game.clock.running = false;
      if (!host.noStorage) host.progress.keep((keeper) => keeper.noteSolve(game, first));
    }
    const result = { moveCount: game.moveCount, elapsed: host.elapsed, assisted: game.assisted };
    host.announce(solvedNow ? this.summary : host.describeMove(played, before));
    this.#changed('move', played);
    if (first) emit(host, 'puzzle-solve', result);
    return true;
  }

  step(cause: 'undo' | 'redo'): boolean {
    if (!this.game?.[cause]()) return false;
    const host = this.#host;
    this.#touched = true;
    host.announce(cause === 'undo' ? host.t('undone', 'Undone.') : host.t('redone', 'Redone.'));
    this.#changed(cause);
    return true;
  }

  /** Marks the game as played with help. */
  assist(): void {
    if (!this.game || this.game.assisted || this.game.solved) return;
    this.game.assisted = true;
    this.#host.progress.touch();
  }

  report(error: PuzzleError): void {
    const { code, message, line } = (this.#host.failure = error);
    emit(this.#host, 'puzzle-error', line ? { code, message, line } : { code, message });
  }

  /** What the reader is told on solving. */
  get summary(): string {
    const host = this.#host;
    return [
      host.t('solved', 'Solved in {n} move, {time}.|Solved in {n} moves, {time}.', {
        n: host.moveCount,
        time: formatTime(host.elapsed),
      }),
      host.assisted ? host.t('withHelp', 'With help.') : host.progress.keeper?.standing,
    ].join(' ');
  }

  /** Runs the clock if it should run, and shows it without drawing the board again. */
  readonly keepTime = (): void => {
    const { game } = this;
    const host = this.#host;
    clearTimeout(this.#tick);
    if (!game) return;
    const { clock } = game;
    clock.running =
      this.#touched && !game.finished && !host.paused && !document.hidden && host.isConnected;
    // By id, as a selector would search the whole board on every move.
    const display = host.shadowRoot?.getElementById('time');
    if (display) display.textContent = formatTime(clock.elapsed);
    if (clock.running) this.#tick = setTimeout(this.keepTime, 1000 - (clock.elapsed % 1000));
  };

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.keepTime);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.keepTime);
    this.keepTime();
  }

  hostUpdated(): void {
    this.keepTime();
  }

  #refresh(): void {
    const host = this.#host;
    host.notice = host.hinted = host.failure = undefined;
    host.requestUpdate();
    this.keepTime();
  }

  #changed(cause: ChangeCause, move?: unknown): void {
    const host = this.#host;
    this.#refresh();
    host.progress.touch();
    host.changed?.(cause, move);
    if (move) emit(host, 'puzzle-move', { move });
    emit(host, 'puzzle-change', { cause });
  }
}
