import Papa from 'papaparse';
import { fail } from '../../game/error.js';
import { quote } from '../../game/quote.js';
import type { Warning } from '../../game/puzzle.js';
import { checkFileSize } from '../../input/limits.js';
import { decodeText, filledLines } from '../../input/text.js';
import { splitLetters, toCapitals } from '../letters.js';
import { MAX_GRID_SIDE } from '../types.js';

export interface Entry {
  /** In capitals, without spaces or punctuation. */
  readonly word: string;
  readonly clue: string;
}

export interface WordList {
  readonly entries: readonly Entry[];
  /** The lines that were passed over or lack a clue. */
  readonly warnings: readonly Warning[];
}

type OnRow = (fields: readonly string[], line: number) => void;

const MAX_LINES = 1_000_000;
const MAX_WARNINGS = 100;
const WORD_TITLE =
  /^(words?|answers?|solution|terms?|wort|lösung|antwort|begriff|ord|svar|mot|réponse)$/i;
const CLUE_TITLE =
  /^(clues?|hints?|definitions?|questions?|meaning|frage|hinweis|ledtråd|définition|indice)$/i;

/** The separator that most of the first lines have; of equals, the one that mostly comes first. */
function findSeparator(text: string): string {
  const lines = text
    .slice(0, 20_000)
    .split('\n')
    .map((line) => line.replace(/^\s*"[^"]*"/, '').trim());
  const score = (separator: string): number =>
    lines.reduce((sum, line) => {
      const at = line.indexOf(separator);
      const isFirst = at === line.search(/[=\t;,:|]| [-–] /);
      return at < 0 ? sum : sum + (separator === '\t' ? 1.2 : isFirst ? 1.1 : 1);
    }, 0);
  return ['=', '\t', ';', ',', ':', '|', ' - ', ' – '].reduce((a, b) =>
    score(b) > score(a) ? b : a,
  );
}

function readTable(text: string, delimiter: string, onRow: OnRow): void {
  let [line, from] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const written = text.slice(from, meta.cursor);
      if (errors.length) {
        // A clue that only begins with a quotation is no quoted field.
        written.split('\n').forEach((row, i) => onRow(row.split(delimiter), line + i));
      } else onRow(data, line);
      line += written.split('\n').length - 1;
      from = meta.cursor;
    },
  });
}

function readRows(text: string, onRow: OnRow): void {
  const separator = findSeparator(text);
  if (separator === '\t') return readTable(text, separator, onRow);
  if (',;'.includes(separator)) {
    // A comma with a space after it is part of a clue that lacks its quotes.
    const rejoin = ([first = '', second = '', ...rest]: readonly string[]): string[] => {
      while (rest[0]?.startsWith(' ')) second += separator + rest.shift();
      return [first, second, ...rest];
    };
    return readTable(text, separator, (fields, line) => onRow(rejoin(fields.slice(0, 100)), line));
  }
  for (const { text: row, number } of filledLines(text)) {
    const at = row.indexOf(separator);
    onRow(at < 0 ? [row] : [row.slice(0, at), row.slice(at + separator.length)], number);
  }
}

/** On one line, and without what `.tpz` would take for its own syntax. */
const tidyClue = (clue: string): string =>
  clue
    .replace(/\\n|[\s\p{Cc}]/gu, ' ')
    .replace(/\\-|\u00AD/g, '')
    .replace(/(?<!https?:)\/{2,}/g, '/')
    .replace(/ +/g, ' ')
    .trim();

/** Reads lines of `WORD=clue`, CSV, or cells pasted from a spreadsheet, with or without column titles. */
export function parseWordList(data: Uint8Array | string, lang?: string): WordList {
  checkFileSize(data.length);
  const entries = new Map<string, Entry>();
  const warnings: Warning[] = [];
  let [wordColumn, clueColumn] = [0, 1];
  let hasClues = false;
  readRows(decodeText(data), (fields, line) => {
    const warn = (message: string): void =>
      void (warnings.length < MAX_WARNINGS && warnings.push({ message, line }));
    if (line > MAX_LINES) fail('limit', 'The list is over the limit of a million lines.');
    if (/^\s*(#|$)/.test(fields.join(''))) return;
    if (!hasClues) {
      const [word, clue] = [WORD_TITLE, CLUE_TITLE].map((title) =>
        fields.findIndex((field) => title.test(field.trim())),
      );
      if (word! >= 0 && clue! >= 0) {
        // Whatever stood above the titles of the columns was a heading.
        entries.clear();
        warnings.length = 0;
        return void ([wordColumn, clueColumn] = [word!, clue!]);
      }
    }
    const written = (fields[wordColumn] ?? '').trim();
    const word = toCapitals(
      written.slice(0, 1000).replace(/[\s_.!?'’"“”\p{Pd}\p{Cf}]/gu, ''),
      lang,
    );
    const clue = tidyClue(fields[clueColumn] ?? '');
    const { length } = splitLetters(word);
    if (length < 2 || length >= MAX_GRID_SIDE || /[^\p{L}\p{M}\p{N}]/u.test(word)) {
      warn(`${quote(written)} is left out: expected a word of 2 to 99 letters, as in WORD=clue.`);
    } else if (entries.has(word)) warn(`${word} is in the list already; its first clue is used.`);
    else {
      hasClues ||= !!clue;
      if (!clue) warn(`${word} has no clue.`);
      entries.set(word, { word, clue });
    }
  });
  if (!entries.size)
    fail('syntax', 'The list has no words. Expected lines of WORD=clue.', warnings[0]?.line);
  const [first, ...rest] = entries.values();
  if (first!.clue || !rest.length || rest.some(({ clue }) => !clue))
    return { entries: [first!, ...rest], warnings };
  const asTitle = (warning: Warning): Warning =>
    warning.message === `${first!.word} has no clue.`
      ? { ...warning, message: 'This line has no clue, so it is taken as a title and left out.' }
      : warning;
  return { entries: rest, warnings: warnings.map(asTitle) };
}
