import type { ReactiveController } from 'lit';
import type { Game } from '../../../core/game/game.js';
import type { RunOptions, SearchOptions } from '../../../core/task/run.js';
import { noSolution, type Solution } from '../../../core/task/solver.js';
import type { Host } from '../types.js';
import { Plan } from './plan.js';
import { playBack } from './playback.js';
import { Runner, type SolverSource } from './runner.js';

/** A tag's `solving.ts`, loaded with the first hint. */
export interface Solving<Tag = Host> extends SolverSource {
  /** Says in words what the first move of the solution is. The tag draws it from `hinted`. */
  describeHint(host: Tag, solution: Solution): string;
}

/** A hint takes the best solution known by then; playing one is worth a longer wait. */
const HINT_MS = 700;
const SOLVE_MS = 2000;
/** The reader can cancel, so the search may go on for longer than a script's. */
const READER_LIMIT_MS = 60_000;
const SLOW_MS = 400;

/** Hints and solutions for one tag. */
export class Assistant implements ReactiveController {
  readonly runner: Runner;
  readonly #host: Host;
  readonly #solving: Solving;
  #plan?: Plan;
  /** The one hint or playback under way. */
  #errand?: { control: AbortController; game: Game };
  #hint?: { position: unknown; move: Promise<unknown> };

  constructor(host: Host, solving: Solving) {
    this.#solving = solving;
    this.runner = new Runner(solving);
    (this.#host = host).addController(this);
  }

  async findSolution(position: unknown, options: SearchOptions = {}): Promise<Solution> {
    const { signal, timeLimit } = options;
    signal?.throwIfAborted();
    const game = await this.#game();
    return structuredClone(
      await this.#search(game, position ?? game.position, { signal, timeLimit }),
    );
  }

  async hint(): Promise<unknown> {
    const host = this.#host;
    const game = await this.#game();
    const { position } = game;
    if (game.solved) return null;
    if (this.#hint && this.#hint.position === position) return this.#hint.move;
    const move = this.#searchForReader(game, HINT_MS).then(([solution]) => {
      if (this.#hint?.move === move) this.#hint = undefined;
      if (!solution.moves.length) return null;
      host.hinted = solution.moves[0];
      host.notify(this.#solving.describeHint(host, solution));
      return structuredClone(host.hinted);
    });
    this.#hint = { position, move };
    return move;
  }

  async solve(): Promise<Solution> {
    const [solution, signal] = await this.#searchForReader(await this.#game(), SOLVE_MS);
    if (solution.moves.length) await playBack(this.#host, solution.moves, signal);
    return structuredClone(solution);
  }

  hostUpdate(): void {
    if (this.#errand?.game !== this.#host.game) this.#errand?.control.abort();
  }

  hostDisconnected(): void {
    // A tag that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#errand?.control.abort();
      this.runner.stop();
    });
  }

  async #game(): Promise<Game> {
    while (!this.#host.game) await this.#host.ready;
    return this.#host.game;
  }

  async #search({ rules }: Game, position: unknown, options: RunOptions): Promise<Solution> {
    if (rules.isSolved(position)) return { status: 'solved', moves: [], optimal: true };
    const known = this.#plan?.rules === rules ? this.#plan.from(position) : undefined;
    if (known && (known.optimal || options.settleAfter)) return known;
    const found = await this.runner.run<Solution>('solve', [rules.board, position], options);
    if (!this.#host.isConnected) this.runner.stop();
    if (found?.status !== 'solved') return known ?? found ?? noSolution('unknown');
    if (known && known.moves.length < found.moves.length) return known;
    this.#plan = new Plan(rules, position, found);
    return found;
  }

  /** Shows its progress when slow, ends when the reader moves on, and says why it found nothing. */
  async #searchForReader(game: Game, settleAfter: number): Promise<[Solution, AbortSignal]> {
    const host = this.#host;
    const control = new AbortController();
    const { signal } = control;
    const cancel = (): void => control.abort();
    this.#errand?.control.abort();
    const errand = (this.#errand = { control, game });
    host.session.assist();

    let progress = '';
    let slow = false;
    const show = (): void => {
      if (!slow) return;
      host.activity = {
        text: `${host.t('searching', 'Looking for a solution…')} ${progress}`,
        actions: [{ label: host.t('cancel', 'Cancel'), run: cancel }],
      };
      host.requestUpdate();
    };
    const timer = setTimeout(() => ((slow = true), show()), SLOW_MS);
    host.addEventListener('puzzle-change', cancel);
    try {
      const solution = await this.#search(game, game.position, {
        signal,
        settleAfter,
        timeLimit: READER_LIMIT_MS,
        onProgress(fraction) {
          progress = `${Math.floor(fraction * 100)}%`;
          show();
        },
      });
      signal.throwIfAborted();
      if (solution.status === 'unsolvable') {
        host.notify(host.t('unsolvable', 'There is no solution from here.'));
      } else if (solution.status === 'unknown') {
        host.notify(host.t('noneFound', 'No solution was found.'));
      }
      return [solution, signal];
    } catch (error) {
      if (!signal.aborted) throw error;
      return [noSolution('unknown'), signal];
    } finally {
      clearTimeout(timer);
      host.removeEventListener('puzzle-change', cancel);
      if (this.#errand === errand) host.activity = undefined;
      host.requestUpdate();
    }
  }
}
