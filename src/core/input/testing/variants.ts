// The ways in which people save and type a file. Each must read like the clean one.
import { bytesOf, type Sample } from './samples.js';

const WINDOWS_1252 = { '“': '\x93', '”': '\x94', '–': '\x96' };
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

export const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16LE': utf16,
  'UTF-16BE': (text) => utf16(text).swap16(),
  'Windows-1252': (text) =>
    Buffer.from(
      text
        .normalize()
        .replace(/\u200B/g, '')
        .replace(/[“”–]/g, (mark) => WINDOWS_1252[mark]),
      'latin1',
    ),
};

const isJson = (text) => text.startsWith('{');
const isXml = (text) => text.startsWith('<');
const indent = (space) => (text) => text.replace(/^(?=.)/gm, space);
const above = (lines) => (text) => `${lines}\n${text}`;

/** Separators are padded where they are syntax: not in a clue, a string or an instruction. */
const padded = (space) => (text) =>
  isJson(text)
    ? text.replace(/": /g, `"${space}:${space}`)
    : isXml(text)
      ? text.replace(/="/g, `${space}=${space}"`)
      : text.replace(/^[\d ,/A-ZÄ]+=|^[\d ,]+$|^\w+[:=]|"[-\d, |]+"/gm, (syntax) =>
          syntax.replace(/[,/=:|]/g, `${space}$&${space}`),
        );

/** Keys, section names and direction codes. JSON and XML have case by their specifications. */
const cased = (change) => (text) =>
  isJson(text) || isXml(text)
    ? text
    : text.replace(/^(PUZZ|\*\*ILBM|\[\w+\]|\w+[:=]|moves\t\w+|\d+,\d+\/\w+)/gm, change);

export const EDITS: Record<string, (text: string) => string> = {
  'no change': (text) => text,
  CRLF: (text) => text.replace(/\n/g, '\r\n'),
  CR: (text) => text.replace(/\n/g, '\r'),
  'decomposed accents': (text) => text.normalize('NFD'),
  'no final newline': (text) => text.trimEnd(),
  'blank lines around it': (text) => `\n \n${text}\n\t\n`,
  'double spacing': (text) => text.replace(/\n/g, '\n\n'),
  'spaces at line ends': (text) => text.replace(/\n/g, ' \t\n'),
  'indentation by spaces': indent('    '),
  'indentation by tabs': indent('\t\t'),
  'indentation by no-break spaces': indent('\u00A0 \u00A0 '),
  'spaces around separators': padded(' '),
  'tabs around separators': padded('\t'),
  'no-break spaces around separators': padded('\u00A0'),
  'no-break spaces throughout': (text) => text.replace(/ /g, '\u00A0'),
  'capital keys': cased((key) => key.toUpperCase()),
  'small keys': cased((key) => key.toLowerCase()),
  'curled quotes': (text) => text.replace(/"((?:[^"\\\n]|\\.)*)"/g, '“$1”'),
  'en dashes for minus': (text) => (isJson(text) ? text : text.replace(/(?<=[ ",])-(?=\d)/g, '–')),
  'a title': above('Rätsel für Montag'),
  'a title and a blank line': above('Puzzle 12 – the “hard” one\n'),
  'a title like a hex header': above('Size: large, level: easy'),
  'a title like an INI heading': above('[General] knowledge'),
  'a title that names another format': above('Converted from ipuz.org'),
  'a title that begins with PUZZ': above('PUZZ 3 of the week'),
  'a long comment above it': above('; Über dieses Rätsel gäbe es viel zu sagen.\n'.repeat(500)),
  'zero-width spaces': (text) => text.replace(/(?<=\d)\n/g, '\u200B\n'),
};

/** The sample with one edit, in each encoding. */
export function variantsOf(
  sample: Partial<Sample>,
  edit: string,
): [encoding: string, bytes: Buffer][] {
  const text = EDITS[edit]!(sample.text!);
  return Object.entries(ENCODINGS).map(([name, encode]) => [
    name,
    Buffer.concat([encode(text), bytesOf({ binary: sample.binary })]),
  ]);
}
