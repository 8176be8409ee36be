import type { ReactiveController } from 'lit';
import type { Game } from '../../../core/game/game.js';
import type { Rules } from '../../../core/game/puzzle.js';
import type { Host } from '../types.js';
import type { Keeper } from './keeper.js';
import type { Best } from './records.js';
import { keysFrom, PREFIX, toStored, type Slot } from './store.js';

type Keeping = typeof import('./keeper.js');

/** A page gets no `storage` event for its own writes, so its tags tell one another. */
export const connected = new Set<Progress>();

let keeping: Keeping | undefined;
let arriving: Promise<Keeping> | undefined;

/**
 * A tag's link to storage. The work is the `Keeper`'s, which is of no use until something is
 * stored or a move is made, and loads only then.
 */
export class Progress implements ReactiveController {
  slot?: Slot & { keeper?: Keeper };
  readonly #host: Host;
  #wasOff = false;
  #listeners?: AbortController;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  get keeper(): Keeper | undefined {
    return this.slot?.keeper;
  }

  get record(): Best | undefined {
    return this.keeper?.record;
  }

  /** Hands work to the keeper: at once if it is here, else in order when it arrives. */
  keep<T>(work: (keeper: Keeper) => T): T | Promise<T | undefined> | undefined {
    const { slot } = this;
    const run = (module: Keeping): T | undefined =>
      slot && work((slot.keeper ??= new (keeping = module).Keeper(this.#host, slot)));
    return keeping ? run(keeping) : (arriving ??= import('./keeper.js')).then(run, () => undefined);
  }

  /** Takes up a puzzle, and gives its stored game if there is one. */
  async attach(rules: Rules, storageKey: string | undefined): Promise<Game | undefined> {
    const { series, date } = this.#host.loader;
    const key = `${PREFIX}game:${rules.kind}:${storageKey ? `key:${storageKey}` : rules.key}`;
    this.slot = { rules, key, storageKey, daily: series ? [series, date] : undefined };
    const needed = this.#mayFind(this.#host.showsRecord ? PREFIX : key);
    return needed ? this.keep((keeper) => keeper.resume()) : undefined;
  }

  detach(): void {
    this.#flush();
    this.slot = undefined;
  }

  /** The game has changed. */
  touch(): void {
    this.slot!.unsaved = true;
    if (!this.#host.noStorage) this.keep((keeper) => keeper.writeSoon());
  }

  clear(): void {
    if (this.slot) this.slot.unsaved = false;
    this.keep((keeper) => keeper.clear());
  }

  readonly sync = (): void => {
    if (this.#host.game && this.#mayFind(PREFIX)) this.keep((keeper) => keeper.sync());
  };

  hostConnected(): void {
    const { signal } = (this.#listeners = new AbortController());
    connected.add(this);
    for (const type of ['storage', 'pageshow']) addEventListener(type, this.sync, { signal });
    // Capturing, so that the clock is still running when we look at it.
    for (const type of ['pagehide', 'visibilitychange']) {
      addEventListener(type, this.#flush, { signal, capture: true });
    }
    this.sync();
  }

  hostDisconnected(): void {
    this.#flush();
    connected.delete(this);
    this.#listeners?.abort();
  }

  hostUpdate(): void {
    const { noStorage } = this.#host;
    if (this.#wasOff && !noStorage) this.keep((keeper) => keeper.consent());
    this.#wasOff = noStorage;
  }

  #mayFind(prefix: string): unknown {
    return !this.#host.noStorage && (arriving ?? keysFrom(prefix)[0]);
  }

  readonly #flush = (): void => {
    const { slot } = this;
    const { game, noStorage, readOnly } = this.#host;
    if (slot?.keeper) return slot.keeper.flush();
    // The page is going before the keeper came. Storage held nothing of ours, so writing is simple.
    try {
      if (slot?.unsaved && !noStorage && !readOnly && localStorage[slot.key] === slot.written) {
        localStorage[slot.key] = slot.written = JSON.stringify(toStored(game!, slot, 1));
      }
    } catch {
      // If the page stays, the keeper tries again and tells the reader.
    }
  };
}
