import type { Rules } from './game/puzzle.js';
import { detectKind } from './input/detect.js';
import { openFile, type Reader, type ReadOptions } from './input/file.js';

const readers = import.meta.glob<{ read: Reader }>('./*/read.ts');

/** Reads a file of any kind, loading only that kind's reader. */
export async function readRules(
  data: Uint8Array | string,
  options: ReadOptions = {},
): Promise<Rules> {
  const file = openFile(data);
  const { read } = await readers[`./${detectKind(file)}/read.ts`]!();
  return read(file, options);
}
