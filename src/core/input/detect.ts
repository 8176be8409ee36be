import { fail } from '../game/error.js';
import { KINDS, type Kind } from '../kinds.js';
import type { PuzzleFile } from './file.js';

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
