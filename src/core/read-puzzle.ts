import type { Rules } from './game/puzzle.js';
import { detectKind, possibleKinds } from './input/detect.js';
import { isWebPage, openFile, type Reader, type ReadOptions } from './input/file.js';

const readers = import.meta.glob<{ read: Reader }>('./*/read.ts');

/** Reads a file of any kind, loading only that kind's reader. */
export async function readRules(
  data: Uint8Array | string,
  options: ReadOptions = {},
): Promise<Rules> {
  const file = openFile(data);
  const errors: unknown[] = [];
  // As in a tag, a reader has its say first, so that both take the same files.
  for (const kind of isWebPage(file) ? [] : possibleKinds(file)) {
    const { read } = await readers[`./${kind}/read.ts`]!();
    try {
      return await read(file, options);
    } catch (error) {
      errors.push(error);
    }
  }
  detectKind(file);
  throw errors[0];
}
