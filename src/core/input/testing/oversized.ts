// Files at and past the limits, each with what must come of it.
import { deflateRawSync } from 'node:zlib';
import { MAX_FILE_BYTES } from '../limits.js';
import { conf, puzzWithPicture, times, xhexagonsSave } from './large.js';
import { bytesOf, ILBM, PUZZ, sample, SAVES } from './samples.js';

const SIZE = Number(process.env.OVERSIZED_BYTES ?? MAX_FILE_BYTES);

/** Fills a file of that size: by default, the largest that is allowed. */
function filled(before, unit, after = '') {
  const [head, tail] = [Buffer.from(before), Buffer.from(after)];
  const size = Buffer.byteLength(unit);
  const room = SIZE - head.length - tail.length;
  return Buffer.concat([head, Buffer.alloc(room - (room % size), unit), tail]);
}

/** Ten gigabytes in ten megabytes, with a header that admits to ten bytes. */
function endlessZip() {
  const megabyte = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: 3 });
  const body = Buffer.concat(times(10_000, () => megabyte));
  const header = Buffer.from(`PK\x03\x04\x14\0\0\0\x08${'\0'.repeat(17)}\x01\0\0\0a`);
  header.writeUInt32LE(body.length, 18);
  header.writeUInt32LE(10, 22);
  return Buffer.concat([header, body]);
}

const edited = (name, from, to) => () => sample(name).text!.replace(from, to);
const IPUZ = '{"kind":["http://ipuz.org/crossword#1"],"a":';
const XML = '<rectangular-puzzle>';
const BOARD = '[Board]\nPolygon="0,0';
const HEX = 'corners: 0\nsize: 2\nmoves: 0\nstartingPosition:\n';
const PLAYS = /^plays$/;

type Case = [make: () => string | Uint8Array, outcome: RegExp, restoredOn?: object];

/** One of our saves, whose field is filled with `unit`. */
function save(kind, field, unit, outcome): Case {
  const own = SAVES.find(({ name }) => name === `${kind} save`)!;
  const [before, after] = JSON.stringify({ ...JSON.parse(own.text!), [field]: '@@' }).split('@@');
  return [() => filled(before, unit, after), outcome, own];
}

// prettier-ignore
export const OVERSIZED: Record<string, Case> = {
  'a file of 33 MB': [() => Buffer.alloc(33 * 2 ** 20), /^limit.*32 MB/],
  'a picture of 65,535×65,535': [() => puzzWithPicture(65535, 65535, 1), /^limit.*16 million/],
  'a picture of 4,000×4,000 with one row': [() => puzzWithPicture(4000, 4000, 1), /^syntax.*cut short/],
  'a sliding board of 65': [() => PUZZ.replace('\n3\n', '\n65\n'), /^limit.*64×64/],
  'a sliding board of 10^20': [() => PUZZ.replace('\n3\n', `\n${1e20}\n`), /^limit.*64×64/],
  'hex size 31': [edited('xhexagons V5', 'size: 3', 'size: 31'), /^limit.*30/],
  '1,000,001 xhexagons moves': [() => xhexagonsSave(3, 1e6 + 1).replace('moves: 1000001', 'moves: 1'), /^limit.*1,000,000/],
  'a polyomino board of 129': [() => conf(129, 1), /^limit.*128×128/],
  'a coordinate of 1,001': [() => conf(1001, 1), /^limit.*±1,000/],
  '251 pieces': [() => conf(9, 251), /^limit.*250/],
  '251 barriers': [() => conf(9, 1, 251), /^limit.*250/],
  '250 pieces of 128×128': [() => conf(128, 250, 0, 128), /^limit.*250,000/],
  '250 pieces and barriers on 128×128': [() => conf(128, 250, 250), PLAYS],
  'a .tpz grid of 101': [edited('.tpz', '4,3', '101,3'), /^limit.*100×100/],
  'an ipuz grid of 10^9': [edited('ipuz', '"width": 3', '"width": 1e9'), /^limit.*100×100/],
  'an XML grid of 10^9': [edited('XML', 'width="3"', 'width="1000000000"'), /^limit.*100×100/],
  'a .puz grid of 255': [() => bytesOf(sample('.puz')).fill(255, 44, 46), /^limit.*100×100/],
  'a zip without end': [endlessZip, /^limit.*32 MB/],
  'deep JSON': [() => filled(IPUZ, '['), /^limit.*100 levels/],
  'wide JSON': [() => filled(`${IPUZ}[`, '{},', '0]}'), /^limit.*million values/],
  'JSON of curled quotes': [() => filled(`${IPUZ}“`, '” '), /^syntax/],
  'JSON of escapes': [() => filled(`${IPUZ}"`, '\\n', '"}'), /^syntax/],
  'deep XML': [() => XML + '<a>'.repeat(100_000), /^limit.*100 levels/],
  'wide XML': [() => filled(XML, '<a/>'), /^limit/],
  'XML of open comments': [() => filled(XML, '<!--'), /^limit/],
  'XML whose entities multiply': [() => `<!DOCTYPE a [<!ENTITY e0 "ha">${times(30, (i) => `<!ENTITY e${i + 1} "&e${i};&e${i};">`).join('')}]>${sample('XML').text!.replace('Refusal', '&e30;')}`, PLAYS],
  'one line': [() => filled('', 'x'), /^format/],
  'one line of digits': [() => filled('', '1'), /^format/],
  'one line of spaces': [() => filled('', ' ', 'x'), /^format/],
  'one line of no-break spaces': [() => filled('', '\u00A0', 'x'), /^format/],
  'one line of accents': [() => filled('a', '\u0301\u0316'), /^format/],
  'one line of tags': [() => filled('', '<a:'), /^format/],
  'one line of comments': [() => filled('', '<!'), /^format/],
  'blank lines': [() => filled('', '\n'), /^format.*empty/],
  'blank lines with CR': [() => filled('', '\r'), /^format.*empty/],
  'short lines': [() => filled('', 'x\n'), /^format/],
  'blank lines in PUZZ': [() => filled('PUZZ 1.0', '\n'), /^syntax/],
  'comments in PUZZ': [() => filled('PUZZ 1.0', '\n;'), /^syntax/],
  'a long instruction': [() => filled('PUZZ 1.0\n', 'a ', PUZZ.slice(PUZZ.indexOf(';'))), /^limit/],
  'a long PUZZ version': [() => filled('PUZZ ', '0', 'x'), /^version|^limit/],
  'a long marker line': [() => filled(`${PUZZ.trim()}`, 'FOR'), PLAYS],
  'empty ILBM chunks': [() => filled(Buffer.concat([Buffer.from(PUZZ), ILBM]), 'JUNK\0\0\0\0'), PLAYS],
  'blank lines in a hex save': [() => filled(HEX, '\n'), /^syntax/],
  'a long hex row': [() => filled(HEX, '1 '), /^syntax/],
  'a hex row of dashes': [() => filled(HEX, '–'), /^syntax/],
  'a long polygon': [() => filled(BOARD, '|0,0', '"'), /^limit.*corners/],
  'a section name of spaces': [() => filled('[Board]\n[a', ' b', ']'), /^syntax|^limit/],
  'one key without end': [() => filled('[Board]\n', 'a=b\n'), /^syntax|^limit/],
  'a long clue': [() => filled('3,1\n0,0/EE/AB=', 'a '), /^limit/],
  'a long answer': [() => filled('3,1\n0,0/EE/', 'a', '=b'), /^syntax|^limit/],
  'a long title': [() => filled('', 'a ', '\n3,1\n0,0/EE/AB=c'), PLAYS],
  'a deep save': [() => filled('{"format":"puzzle-elements","a":', '['), /^limit.*100 levels/, SAVES[0]],
  'a save of too many moves': save('hex', 'moves', '0 3 ', /^limit.*1,000,000/),
  'a save of too many joined moves': save('hex', 'moves', '0+3+', /^limit.*1,000,000/),
  'a save with a long move': save('polyomino', 'moves', '1,', /^syntax.*too long/),
  'a save with a long position': save('polyomino', 'start', '1,', /^syntax.*position/),
  'a save with a long letter': save('crossword', 'start', 'm\\u0301\\u0316', /^syntax.*position/),
};
