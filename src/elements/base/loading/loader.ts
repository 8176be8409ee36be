import type { ReactiveController } from 'lit';
import { fail, PuzzleError } from '../../../core/game/error.js';
import { Game } from '../../../core/game/game.js';
import { hash } from '../../../core/game/hash.js';
import type { Rules } from '../../../core/game/puzzle.js';
import { isWebPage, openFile, type PuzzleFile } from '../../../core/input/file.js';
import { localDate } from '../../../core/input/date.js';
import { checkFileSize } from '../../../core/input/limits.js';
import { emit } from '../events.js';
import type { Host } from '../types.js';
import { fetchFile } from './fetch-file.js';
import { nearViewport } from './near-viewport.js';

/** What the reader chose in place of the page's puzzle. */
export interface Choice {
  readonly data?: Uint8Array;
  readonly date?: string;
}

/** Turns a tag's sources into a game. A newer load always replaces an older one. */
export class Loader implements ReactiveController {
  ready!: Promise<void>;
  /** The day of the current load. */
  date = '';
  choice: Choice = {};
  /** Names the series, when the puzzle changes by the day. */
  series?: string;
  readonly #host: Host;
  #settle?: (outcome: Promise<never> | void) => void;
  /** Set once the current load has begun. */
  #load?: AbortController;

  constructor(host: Host) {
    (this.#host = host).addController(this);
    this.#promise();
  }

  /** Drops the puzzle at once, so that `ready` is of the load that the next update begins. */
  restart(choice: Choice = {}): void {
    this.choice = choice;
    this.#load?.abort();
    this.#load = undefined;
    this.#promise();
    this.#host.session.close();
  }

  /** Fills in `{date}`. */
  dated(text: string | null | undefined): string | undefined {
    if (text?.includes('{date}')) this.series = hash([this.series, text]);
    return text?.replaceAll('{date}', this.date) || undefined;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    if (this.#settle && !this.#host.game) this.restart(this.choice);
  }

  hostUpdated(): void {
    if (!this.#load && this.#host.isConnected) void this.#run((this.#load = new AbortController()));
  }

  async read(file: PuzzleFile): Promise<Rules> {
    return this.#host.read(file, { date: this.date, lang: this.#host.words.lang });
  }

  #promise(): void {
    if (this.#settle) return;
    this.ready = new Promise((resolve) => (this.#settle = resolve));
    this.ready.catch(() => {});
  }

  async #run({ signal }: AbortController): Promise<void> {
    const host = this.#host;
    const current = async <T>(step: T | Promise<T>): Promise<T> => {
      const result = await step;
      signal.throwIfAborted();
      return result;
    };
    let failure: PuzzleError | undefined;
    try {
      await current(this.#due(signal));
      this.series = undefined;
      this.date = this.choice.date ?? (host.date || localDate());
      const [fresh] = await current(Promise.all([this.#open(signal), host.words.loaded]));
      await current(host.prepare?.(fresh.rules, signal));
      const storageKey = this.choice.data ? undefined : this.dated(host.storageKey);
      const resumed = await current(host.progress.attach(fresh.rules, storageKey));
      host.surroundings.measure();
      host.session.begin(resumed ?? fresh);
      await current(host.updateComplete);
    } catch (error) {
      if (signal.aborted) return;
      host.session.close();
      // Besides our own errors, only a chunk that did not arrive is to be expected here.
      failure = error instanceof PuzzleError ? error : new PuzzleError('network', `${error}`);
      host.failure = failure;
      host.requestUpdate();
      await host.updateComplete;
      if (signal.aborted) return;
    }
    this.#settle!(failure && Promise.reject(failure));
    this.#settle = undefined;
    if (failure) return host.session.report(failure);
    emit(host, 'puzzle-load');
    // For the records, which a puzzle that was not yet begun has not waited for.
    if (!host.progress.keeper) host.progress.sync();
    if (this.series && !host.date && !this.choice.date) {
      host.attempt(async () => (await import('../storage/yesterday.js')).offerYesterday(host));
    }
  }

  /** Waits until a lazy tag nears the viewport, and until the parser has added its children. */
  async #due(signal: AbortSignal): Promise<void> {
    const host = this.#host;
    if (host.loading === 'lazy') await nearViewport(host, signal);
    if (!host.src && document.readyState === 'loading') {
      await new Promise((resolve) =>
        document.addEventListener('readystatechange', resolve, { once: true }),
      );
    }
  }

  async #open(signal: AbortSignal): Promise<Game> {
    const host = this.#host;
    let data = this.choice.data ?? host.source;
    const src = this.dated(host.src);
    if (data instanceof Blob) {
      checkFileSize(data.size);
      data = new Uint8Array(await data.arrayBuffer());
    }
    // Vue clears a `source` with an empty string.
    if (src) data ||= await fetchFile(src, signal);
    if (host.firstElementChild) data ??= (await import('./inline.js')).inlineText(host);
    if (data == null) {
      const rules = await host.rulesFromAttributes?.();
      return new Game(rules ?? fail('format', 'There is no puzzle: set the src attribute.'));
    }
    const file = openFile(data);
    return (isWebPage(file) ? Promise.reject() : this.read(file)).then(
      async (rules) =>
        rules.opening ? (await import('./open-saved.js')).openSaved(rules) : new Game(rules),
      async (error) => (await import('./refused.js')).explainOrOpen(host, file, error),
    );
  }
}
