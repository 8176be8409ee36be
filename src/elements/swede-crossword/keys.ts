import { along } from '../../core/crossword/cursor.js';
import type { Point } from '../../core/game/puzzle.js';

import type { Sheet } from './sheet.js';

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The keys that are no letters. True if the key was taken. */
export function handleKey(sheet: Sheet, event: KeyboardEvent): boolean {
  const { key, shiftKey } = event;
  const { host, cursor, paths, leaving } = sheet;
  const { words } = sheet.crossword;
  const by = shiftKey ? -1 : 1;
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (key !== 'Shift') sheet.leaving = key === 'Escape';

  if (key === 'Backspace' || key === 'Delete') sheet.typist.erase(key === 'Backspace');
  else if (key === '.' && !sheet.spelling.alphabet.has(key)) sheet.toggle('pencil');
  else if (key === 'Insert' && !shiftKey) sheet.toggle('rebus');
  else if (key === 'Enter' && sheet.rebus) sheet.select(along(cursor, 1));
  else if (key === 'Enter') sheet.nextWord(by);
  else if (key === ' ') sheet.select(paths.turn(cursor));
  else if (key === 'Home') sheet.select(along(cursor, -Infinity));
  else if (key === 'End') sheet.select(along(cursor, Infinity));
  else if (ARROWS[key]) sheet.select(paths.step(cursor, ARROWS[key]));
  else {
    // Tab leaves at either end of the words, after Escape, and once the puzzle is solved.
    const word = words[words.indexOf(cursor.word) + by];
    if (key !== 'Tab' || !word || leaving || !host.interactive) return false;
    sheet.select({ word, index: 0 });
  }

  return true;
}
