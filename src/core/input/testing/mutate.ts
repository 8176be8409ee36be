import { pick } from './play.js';

const NUMBERS = '0 1 2 -1 -0 7 30 31 64 65 101 129 255 256 1001 65536 4294967296 1e21 0.5 007';
const WORDS = [
  ...'\n\r\t\0 ,;:=/|#"\\[]{}<>&+%-“ßİ\u0301\u00A0\uFEFF😀',
  ...'null true [] {} "" // \\n \\ud800 &#0; <b> <!-- __proto__ constructor **ILBM**'.split(' '),
  ...'CAMG [Day] [Month] [Barrier1] Freestyle=true'.split(' ').map((word) => `\n${word}\n`),
].map((word) => Buffer.from(word).toString('latin1'));

/** Replaces the first match from a random place on. */
function replaceSome(text, random, pattern, replacement) {
  const at = random(text.length + 1);
  return text.slice(0, at) + text.slice(at).replace(pattern, replacement);
}

function spanOf(text, random) {
  const from = random(text.length + 1);
  return text.slice(from, from + 1 + random(24));
}

/** Each works on a string with one character a byte. */
const EDITS = [
  (text, random) => replaceSome(text, random, /[^]/, () => String.fromCharCode(random(256))),
  (text, random) => replaceSome(text, random, /[^]/, () => pick(random, text)),
  (text, random) => replaceSome(text, random, /\d/, () => random(10)),
  (text, random) => replaceSome(text, random, /-?\d+/, () => pick(random, NUMBERS.split(' '))),
  (text, random) => replaceSome(text, random, /^/, () => pick(random, WORDS)),
  (text, random) => replaceSome(text, random, /"[^"\n]*"|\w+/, () => pick(random, WORDS)),
  (text, random) => replaceSome(text, random, /^/, () => spanOf(text, random)),
  (text, random) => text.replace(spanOf(text, random), ''),
  (text, random) => replaceSome(text, random, /\n.*/, pick(random, ['', '$&$&'])),
  (text, random) => replaceSome(text, random, /(\n.*)(\n.*)/, '$2$1'),
  (text, random) => text.slice(0, random(text.length + 1)),
];

/** The file with one to three faults, most often one, so that many get far into a reader. */
export function mutate(bytes: Buffer, random): Buffer {
  let text = bytes.toString('latin1');
  for (let left = pick(random, [1, 1, 1, 2, 3]); left--;) text = pick(random, EDITS)(text, random);
  return Buffer.from(text, 'latin1');
}
