import type { Draft } from './draft.js';

const DATABASE = 'puzzle-elements-studio';
const STORE = 'drafts';

const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Keeps drafts in IndexedDB, as pictures would soon fill `localStorage`, which the games need. */
export class Shelf {
  #database?: IDBDatabase;

  /** `report` hears after each write whether it was kept. */
  constructor(private readonly report: (kept: boolean) => void) {}

  /** Where storage is blocked this fails quietly, and the first write reports it. */
  async open(): Promise<void> {
    try {
      const request = indexedDB.open(DATABASE, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'id' });
      this.#database = await resultOf(request);
    } catch {
      this.#database = undefined;
    }
  }

  async all(): Promise<Draft[]> {
    try {
      return await resultOf(this.#database!.transaction(STORE).objectStore(STORE).getAll());
    } catch {
      return [];
    }
  }

  put(draft: Draft): void {
    this.#write((store) => store.put(draft));
  }

  remove({ id }: Draft): void {
    this.#write((store) => store.delete(id));
  }

  #write(change: (store: IDBObjectStore) => void): void {
    try {
      const transaction = this.#database!.transaction(STORE, 'readwrite');
      transaction.oncomplete = () => this.report(true);
      transaction.onabort = () => this.report(false);
      change(transaction.objectStore(STORE));
      // At once, so that a reload straight after a keystroke does not lose it.
      transaction.commit();
    } catch {
      this.report(false);
    }
  }
}
