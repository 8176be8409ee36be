import type { ReactiveController } from 'lit';
import type { Game } from '../../../core/game/game.js';
import type { Rules } from '../../../core/game/puzzle.js';
import { toSave, withoutHistory } from '../../../core/game/save.js';
import { emit } from '../events.js';
import type { Host } from '../types.js';
import { enterSolve, readBest, type Best } from './records.js';
import {
  GAME_PREFIX,
  keysFrom,
  loadKeeper,
  readCurrent,
  readItem,
  RECORD_PREFIX,
  writeItem,
} from './store.js';
import type { StoredGame } from './store.js';

const BATCH_MS = 200;

/** A page gets no `storage` event for its own writes, so its tags tell one another. */
const connected = new Set<Progress>();

const stampOf = (stored?: StoredGame): string => `${stored?.revision} ${stored?.played}`;

/** Keeps a tag's game and records in `localStorage`, in step with other tags and tabs. */
export class Progress implements ReactiveController {
  storageKey?: string;
  readonly #host: Host;
  #rules?: Rules;
  #key = '';
  #daily: StoredGame['daily'];
  /** The write that our game continues. */
  #stamp = '';
  /** What is stored cannot be opened, and is left as it is. */
  #unreadable = false;
  #unsaved = false;
  #wasOff = false;
  #told = false;
  #timer?: ReturnType<typeof setTimeout>;
  #listeners?: AbortController;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  /** Takes up a puzzle, and gives its stored game if there is one. */
  async attach(rules: Rules, storageKey: string | undefined): Promise<Game | undefined> {
    const { series, date } = this.#host.loader;
    // Another tag may hold moves that it has not written yet.
    for (const other of connected) if (other.#unsaved) other.#write();
    this.#rules = rules;
    this.storageKey = storageKey;
    this.#key = `${GAME_PREFIX}${rules.kind}:${storageKey ? `key:${storageKey}` : rules.key}`;
    this.#daily = series ? [series, date] : undefined;
    this.#stamp = '';
    await this.#keeperReady();
    return rules === this.#rules ? this.#readNewer() : undefined;
  }

  detach(): void {
    this.#flush();
    this.#rules = undefined;
    this.#unsaved = false;
  }

  /** The game has changed: write it with the next batch. */
  touch(): void {
    this.#unsaved = true;
    this.#timer ??= setTimeout(() => void this.#keeperReady().then(() => this.#write()), BATCH_MS);
  }

  get record(): Best | undefined {
    const key = this.#recordKey();
    return key && !this.#host.noStorage ? readBest(key) : undefined;
  }

  /** Tells whether the solve is a new record. */
  noteSolve(game: Game, first: boolean): boolean {
    const key = this.#recordKey();
    return (
      !!key && this.#mayWrite && !game.assisted && !game.unranked && enterSolve(key, game, first)
    );
  }

  clear(): void {
    if (!this.#rules) return;
    const records = [this.#recordKey(), this.#recordKey(this.#rules.start)];
    this.erase(keysFrom('').filter((key) => key === this.#key || records.includes(key)));
  }

  erase(keys: string[]): void {
    for (const key of keys) localStorage.removeItem(key);
    for (const each of new Set([this, ...connected])) {
      if (each === this || keys.includes(each.#key)) each.#unsaved = each.#unreadable = false;
      each.#host.requestUpdate();
    }
  }

  hostConnected(): void {
    const { signal } = (this.#listeners = new AbortController());
    connected.add(this);
    for (const type of ['storage', 'pageshow']) addEventListener(type, this.#sync, { signal });
    // Capturing, so that the clock is still running when we look at it.
    for (const type of ['pagehide', 'visibilitychange']) {
      addEventListener(type, this.#flush, { signal, capture: true });
    }
    this.#sync();
  }

  hostDisconnected(): void {
    this.#flush();
    connected.delete(this);
    this.#listeners?.abort();
  }

  hostUpdate(): void {
    const consented = this.#wasOff && !this.#host.noStorage;
    this.#wasOff = this.#host.noStorage;
    if (!consented || !this.#rules) return;
    // Moves made just now are newer than anything stored; an untouched board is not.
    if (this.#unsaved) void this.#readNewer().then(() => this.#write());
    else this.#sync();
  }

  async #keeperReady(): Promise<void> {
    if (!this.#host.noStorage && keysFrom(GAME_PREFIX).length) await loadKeeper().catch(() => {});
  }

  get #mayWrite(): boolean {
    return !!this.#rules && !this.#host.noStorage && !this.#host.readOnly;
  }

  #recordKey(start = this.#host.game?.start): string | undefined {
    const rules = this.#rules;
    const own = rules && start ? rules.recordKey(start) : undefined;
    if (!rules || !own) return;
    const variant = own === rules.recordKey(rules.start) ? '' : `:${own}`;
    return `${RECORD_PREFIX}${rules.kind}:${this.storageKey ? `key:${this.storageKey}${variant}` : own}`;
  }

  /** The stored game, if it was written since we last looked. */
  async #readNewer(): Promise<Game | undefined> {
    const rules = this.#rules;
    if (!rules || this.#host.noStorage) return;
    const text = readItem(this.#key);
    const stamp = stampOf(readCurrent(this.#key));
    if (text === null) this.#unreadable = false;
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    if (text === null) return;
    // Until it has opened, nothing may be written over it.
    this.#unreadable = true;
    try {
      const game = await (await loadKeeper()).resume(text, rules, this.storageKey);
      if (rules !== this.#rules || stamp !== this.#stamp) return;
      this.#unreadable = false;
      return game;
    } catch {
      return undefined;
    }
  }

  readonly #sync = (): void => {
    const host = this.#host;
    if (!host.game) return;
    host.requestUpdate();
    void this.#readNewer().then((game) => {
      if (!game) return;
      const lost = this.#unsaved;
      host.session.replace(game, 'restore');
      if (!lost) host.session.previous = undefined;
      this.#unsaved = false;
    });
  };

  readonly #flush = (): void => {
    // The time has run on since the last move, unless the reader erased the game.
    if (this.#mayWrite && this.#host.game?.clock.running && readItem(this.#key)) {
      this.#unsaved = true;
    }
    this.#write();
  };

  #write(): void {
    const host = this.#host;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsaved || !host.game || !this.#mayWrite) return;
    const stored = readCurrent<StoredGame>(this.#key);
    if (stored && stampOf(stored) !== this.#stamp) return this.#sync();
    const entry: StoredGame = {
      ...toSave(host.game, this.storageKey),
      revision: (stored?.revision ?? 0) + 1,
      played: Date.now(),
      daily: this.#daily,
    };
    const free = stored ? !this.#unreadable : readItem(this.#key) === null;
    this.#unsaved = false;
    if (free && (writeItem(this.#key, entry) || writeItem(this.#key, withoutHistory(entry)))) {
      this.#stamp = stampOf(entry);
      for (const other of connected) if (other !== this && other.#key === this.#key) other.#sync();
    } else if (!this.#told) {
      this.#told = true;
      host.notify(host.t('notStored', 'Your progress cannot be saved in this browser.'));
      emit(host, 'puzzle-storage-error');
    }
  }
}
