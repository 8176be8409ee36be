import { fail } from '../game/error.js';
import type { Rules } from '../game/puzzle.js';
import { KINDS, type Kind } from '../kinds.js';
import { checkFileSize } from './limits.js';
import { decodeText } from './text.js';

export interface ReadOptions {
  /** `YYYY-MM-DD`, for a calendar board. By default the local date. */
  readonly date?: string;
  /** A language tag, for a crossword's rules on accents. */
  readonly lang?: string;
}

/** A file on its way to a reader. */
export interface PuzzleFile {
  readonly bytes: Uint8Array;
  /** The decoded beginning, enough to tell the format. */
  readonly head: string;
  /** All of it, through `decodeText`. */
  text(): string;
}

export type Reader<R extends Rules = Rules> = (
  file: PuzzleFile,
  options: ReadOptions,
) => R | Promise<R>;

const HEAD_BYTES = 16384;

export function openFile(data: Uint8Array | string): PuzzleFile {
  checkFileSize(data.length);
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  checkFileSize(bytes.length);
  return { bytes, head: decodeText(bytes.subarray(0, HEAD_BYTES)), text: () => decodeText(data) };
}

/** Whether the file is one of our own JSON saves, of any kind. */
export const isOwnSave = ({ head }: PuzzleFile): boolean =>
  /^\s*\{/.test(head) && /"format"\s*:\s*"puzzle-elements"/.test(head);

/** Tells the kind by content: the signature that comes first in the file wins. */
export function detectKind(file: PuzzleFile): Kind {
  const { head } = file;
  if (!/\S/.test(head)) fail('format', 'The file is empty.');
  if (
    /^\s*(<[?!][^>]*>\s*){0,9}<(!doctype html|html|head|body|meta|title|div|script)\b/i.test(head)
  ) {
    fail('format', 'This is an HTML page, not a puzzle file: perhaps a login or error page.');
  }
  if (isOwnSave(file)) fail('format', 'This is a saved game. Open its puzzle, then restore it.');
  let found: Kind | undefined;
  let first = Infinity;
  for (const kind of Object.keys(KINDS) as Kind[]) {
    const at = head.search(KINDS[kind].signature);
    if (at >= 0 && at < first) [found, first] = [kind, at];
  }
  return found ?? fail('format', 'This is not a puzzle file: it starts like no known format.');
}

export function expectKind(found: string, expected: Kind): void {
  if (found === expected) return;
  const tag = Object.hasOwn(KINDS, found) ? `<${KINDS[found as Kind].tag}>` : 'another tag';
  fail('wrong-kind', `This file is for ${tag}, not for <${KINDS[expected].tag}>.`);
}
