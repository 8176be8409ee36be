import { along, pointOf, type Cursor } from '../../core/crossword/cursor.js';
import { answerOf, letterCellAt } from '../../core/crossword/grid.js';
import { splitLetters, toCapitals } from '../../core/crossword/letters.js';
import type { Point } from '../../core/game/puzzle.js';
import { describeCursor } from './describe.js';
import type { Sheet } from './sheet.js';

/** Stays in the input, as a phone's keyboard reports no Backspace in an empty one. */
const PADDING = ' ';
const TWO_CELLS: Record<string, string> = { Ä: 'AE', Ö: 'OE', Ü: 'UE', ß: 'SS' };
/** Scripts whose input methods pass through other letters on the way to the ones meant. */
const CONVERTED = /[\u3040-\uD7FF]/;

interface Stroke {
  readonly letter: string;
  readonly from: Cursor;
  /** What stood in the cells before, for an input method that changes its mind. */
  readonly covered: [Point, string][];
}

/**
 * Turns the text of one hidden input into letters in the grid. Key codes say nothing on Android or
 * under an IME, and changing the text disturbs both. So it is left to grow, and compared with the last.
 */
export class Typist {
  readonly #sheet: Sheet;
  #strokes: Stroke[] = [];
  #joined = false;
  #padded = true;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  get input(): HTMLInputElement | null {
    return this.#sheet.host.find('input');
  }

  get focused(): boolean {
    return this.#sheet.host.shadowRoot!.activeElement === this.input;
  }

  /** Forgets the text, as the cursor is going elsewhere. */
  restart(): void {
    const { input } = this;
    this.#strokes = [];
    this.#joined = false;
    this.#padded = true;
    if (!input) return;
    // Only a value that differs puts the caret at its end.
    input.value = '';
    input.value = PADDING;
  }

  /** Listens to `input` and `compositionend`. */
  handleEvent(event: InputEvent): void {
    const sheet = this.#sheet;
    const { host, spelling } = sheet;
    const input = this.input!;
    const { value } = input;
    const composing = event.isComposing && CONVERTED.test([...spelling.alphabet] + value);
    input.className = composing ? 'composing' : '';
    if (composing) return;
    if (!host.interactive) return this.restart();
    if (!value) return this.erase(true);
    // Text that replaces the padding too was typed over a selection, and is all new.
    if (this.#padded && value[0] !== PADDING) this.#strokes = [];
    this.#padded = value[0] === PADDING;

    // Without the padding, the puzzle's own letters never need the slow Unicode pattern.
    const letters = splitLetters(
      toCapitals(value.trim().slice(0, 2000), sheet.crossword.lang),
    ).filter(
      (letter) => spelling.alphabet.has(letter) || /(?![\u02B0-\u02FF])[\p{L}\p{N}]/u.test(letter),
    );
    const strokes = this.#strokes;
    const pasted = event.inputType === 'insertFromPaste';
    const deleted = event.inputType === 'deleteContentBackward';
    this.#joined = false;
    while (strokes.some(({ letter }, i) => letter !== letters[i])) {
      const { from, covered } = strokes.pop()!;
      for (const [point, letter] of covered)
        this.#put(point, deleted && !sheet.rebus ? '' : letter);
      sheet.cursor = from;
    }
    const added = letters.slice(strokes.length);
    const { word } = sheet.cursor;
    if (pasted && added.length >= word.cells.length && !sheet.rebus)
      sheet.cursor = { word, index: 0 };
    this.#type(added);
    if (pasted || !(this.#padded || event.isComposing)) this.restart();
  }

  /** Takes a letter from a button. */
  press(letter: string): void {
    this.restart();
    this.#type([letter]);
    this.restart();
  }

  /** Empties the cell. With `back`, a cell that has nothing to erase passes that to the one before. */
  erase(back: boolean): void {
    const sheet = this.#sheet;
    this.restart();
    if (!this.#put(sheet.point, '') && back) {
      sheet.select(along(sheet.cursor, -1));
      this.#put(sheet.point, '');
    }
  }

  /** What comes at once stops at the end of the word. */
  #type(letters: string[]): void {
    const sheet = this.#sheet;
    const { host } = sheet;
    let room = sheet.cursor.word.cells.length - sheet.cursor.index;
    for (const letter of letters) {
      const stroke: Stroke = { letter, from: sheet.cursor, covered: [] };
      this.#strokes.push(stroke);
      for (const part of this.#cellsFor(letter)) {
        if (!sheet.rebus && room-- < 1) break;
        const { point } = sheet;
        const before = sheet.letterAt(point);
        stroke.covered.push([point, before]);
        if (!sheet.rebus) sheet.cursor = along(sheet.cursor, 1);
        // A letter that is typed over itself makes no move, so nothing else would speak.
        if (!this.#put(point, sheet.rebus ? before + part : part))
          host.announce(describeCursor(host));
      }
    }
    host.addons.follow();
  }

  /** Ä is AE in a German grid without umlauts, and wherever the answer spells it so. */
  #cellsFor(letter: string): string[] {
    const { spelling, crossword, cursor } = this.#sheet;
    const pair = TWO_CELLS[letter];
    if (!pair || spelling.alphabet.has(letter)) return [letter];
    const german = /^de\b/.test(crossword.lang ?? '') && !/[ÄÖÜ]/.test(`${[...spelling.alphabet]}`);
    const ahead = [0, 1].map((i) => answerOf(letterCellAt(crossword, pointOf(along(cursor, i)))));
    return german || letter === 'ß' || ahead.join('') === pair ? [...pair] : [letter];
  }

  /** False if nothing changed. The moves of one input event are one gesture. */
  #put(point: Point, text: string): boolean {
    const sheet = this.#sheet;
    const letter = sheet.spelling.spell(text);
    const pencil = sheet.pencil && !!letter;
    const same = letter === sheet.letterAt(point) && (pencil || !sheet.has('pencil', point));
    if (same || !sheet.host.interactive || letterCellAt(sheet.crossword, point)!.given)
      return false;
    const move = { x: point[0], y: point[1], letter, ...(pencil && { pencil }) };
    const played = sheet.host.play([move], this.#joined);
    this.#joined ||= played;
    return played;
  }
}
