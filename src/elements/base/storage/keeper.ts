import type { Game } from '../../../core/game/game.js';
import { belongsTo, openSave, parseSave } from '../../../core/game/open-save.js';
import { withoutHistory } from '../../../core/game/save.js';
import { finishInSlices } from '../../../core/task/slices.js';
import { formatTime } from '../controls/time.js';
import { emit } from '../events.js';
import type { Host } from '../types.js';
import { readCurrent, readItem } from './items.js';
import { connected } from './progress.js';
import { enterSolve, readBest, recordKey, type Best } from './records.js';
import { writeItem } from './room.js';
import { keysFrom, PREFIX, toStored, type Slot, type StoredGame } from './store.js';

const BATCH_MS = 200;

/** The tags whose reader knows that progress is not being stored. */
const told = new WeakSet<Host>();

const stampOf = (stored?: StoredGame): string => `${stored?.revision} ${stored?.played}`;

/** Keeps the game and the records of one slot in `localStorage`, in step with other tags and tabs. */
export class Keeper {
  readonly #host: Host;
  readonly #slot: Slot;
  /** The write that our game continues. */
  #stamp: string;
  /** What is stored has not been opened, and is left as it is. */
  #unread = false;
  #recordGame?: Game;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Host, slot: Slot) {
    this.#host = host;
    this.#slot = slot;
    this.#stamp = slot.written ? stampOf(JSON.parse(slot.written) as StoredGame) : '';
  }

  get record(): Best | undefined {
    const key = this.#game && recordKey(this.#slot, this.#game.start);
    return key && !this.#host.noStorage ? readBest(key) : undefined;
  }

  /** How a solved game compares with the record. */
  get standing(): string | undefined {
    const host = this.#host;
    const best = this.record;
    if (best && this.#recordGame === host.game) return host.t('newRecord', 'A new record!');
    const values = best && { n: best.moves, time: formatTime(best.time) };
    return values && host.t('best', 'Best: {n} move, {time}.|Best: {n} moves, {time}.', values);
  }

  noteSolve(game: Game, first: boolean): void {
    const key = recordKey(this.#slot, game.start);
    if (!key || !this.#mayWrite || game.assisted || game.unranked) return;
    this.#recordGame = enterSolve(key, game, first) ? game : undefined;
    this.#host.requestUpdate();
  }

  /** The stored game of a puzzle that has just loaded. */
  resume(): Promise<Game | undefined> {
    // Another tag may hold moves that it has not written yet.
    for (const { keeper } of connected) if (keeper) keeper.#write();
    return this.#readNewer();
  }

  /** Takes over a newer game from storage. */
  sync(): void {
    const { session } = this.#host;
    this.#host.requestUpdate();
    void this.#readNewer().then((game) => {
      if (!game || !this.#game) return;
      const lost = this.#slot.unsaved;
      session.replace(game, 'restore');
      if (!lost) session.previous = undefined;
      this.#slot.unsaved = false;
    });
  }

  /** Storage has just been allowed. Moves made until now are newer than anything stored. */
  consent(): void {
    if (this.#slot.unsaved) void this.#readNewer().then(() => this.#write());
    else if (this.#game) this.sync();
  }

  writeSoon(): void {
    this.#slot.unsaved = true;
    this.#timer ??= setTimeout(() => this.#write(), BATCH_MS);
  }

  flush(): void {
    // The time has run on since the last move, unless the reader erased the game.
    if (this.#mayWrite && this.#game?.clock.running && readItem(this.#slot.key)) {
      this.#slot.unsaved = true;
    }
    this.#write();
  }

  clear(): void {
    const slot = this.#slot;
    const records = [slot.rules.start, this.#game?.start].map(
      (start) => start && recordKey(slot, start),
    );
    this.erase(keysFrom(PREFIX).filter((key) => key === slot.key || records.includes(key)));
  }

  erase(keys: string[]): void {
    for (const key of keys) localStorage.removeItem(key);
    for (const { slot, sync } of new Set([this.#host.progress, ...connected])) {
      if (slot && (slot === this.#slot || keys.includes(slot.key))) slot.unsaved = false;
      sync();
    }
  }

  /** Nothing once the tag has gone on to another puzzle. */
  get #game(): Game | undefined {
    return this.#host.progress.slot === this.#slot ? this.#host.game : undefined;
  }

  get #mayWrite(): boolean {
    return !this.#host.noStorage && !this.#host.readOnly;
  }

  /** The stored game, if it was written since we last looked. */
  async #readNewer(): Promise<Game | undefined> {
    const { rules, key, storageKey } = this.#slot;
    const text = this.#host.noStorage ? null : readItem(key);
    const stamp = text && stampOf(readCurrent(key));
    if (!stamp || stamp === this.#stamp) return;
    this.#stamp = stamp;
    this.#unread = true;
    try {
      const save = parseSave(text);
      // Another puzzle may have had this storage key before.
      const ours = belongsTo(save, rules, storageKey);
      const game = ours ? await finishInSlices(openSave(rules, save)) : undefined;
      if (stamp !== this.#stamp) return;
      this.#unread = false;
      return game;
    } catch {
      return undefined;
    }
  }

  #write(): void {
    const host = this.#host;
    const slot = this.#slot;
    const game = this.#game;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!slot.unsaved || !game || !this.#mayWrite) return;
    const stored = readCurrent<StoredGame>(slot.key);
    if (stored && stampOf(stored) !== this.#stamp) return this.sync();
    const entry = toStored(game, slot, (stored?.revision ?? 0) + 1);
    const free = stored ? !this.#unread : readItem(slot.key) === null;
    slot.unsaved = false;
    if (free && (writeItem(slot.key, entry) || writeItem(slot.key, withoutHistory(entry)))) {
      this.#stamp = stampOf(entry);
      this.#unread = false;
      for (const other of connected) {
        if (other.slot !== slot && other.slot?.key === slot.key) other.sync();
      }
    } else if (!told.has(host)) {
      told.add(host);
      host.notify(host.t('notStored', 'Your progress cannot be saved in this browser.'));
      emit(host, 'puzzle-storage-error');
    }
  }
}
