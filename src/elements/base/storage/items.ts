import { SAVE_VERSION } from '../../../core/game/save.js';

/** Null also where the page blocks storage. */
export function readItem(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Nothing for data that is missing, damaged or from a newer version. */
export function readCurrent<T>(key: string): T | undefined {
  try {
    const data = JSON.parse(readItem(key)!) as T & { version: number };
    return data.version === SAVE_VERSION ? data : undefined;
  } catch {
    return undefined;
  }
}
