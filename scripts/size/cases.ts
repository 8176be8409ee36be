// The pages whose script is weighed: every sample, and for each tag the page that needs the most.
import { readdirSync, readFileSync } from 'node:fs';
import { KINDS } from '../../src/core/kinds.js';

export interface Case {
  /** Cases with one name share a row. */
  name: string;
  markup: string;
  /** The reader has played another puzzle on this site. */
  returning?: boolean;
  /** The page is opened once before, for this move to be stored. */
  played?: object;
}

const SAMPLES = 'demo/public/puzzles';
const PHOTO = '/puzzles/slider/harbour.jpg';
const ENGLISH_TPZ = '/puzzles/crossword/english.tpz';

const sample = (path: string): string => readFileSync(`${SAMPLES}/${path}`, 'utf8');

const page = (tag: string, variant: string, attributes: string, inline?: string): Case => ({
  name: variant ? `${tag}, ${variant}` : tag,
  markup: `<${tag} ${attributes}>${inline ? `<script type="text/plain">${inline}</script>` : ''}</${tag}>`,
});

const samples = Object.entries(KINDS).flatMap(([kind, { tag }]) =>
  readdirSync(`${SAMPLES}/${kind}`)
    .filter((name) => !/\.(jpg|ipuz)$/.test(name))
    .map((name) => page(tag, '', `src="/puzzles/${kind}/${name}" loading="lazy"`)),
);

/** English and the four original formats. */
export const BUDGETED: Case[] = [
  ...samples,
  ...Object.entries({ 'hex-puzzle': 'size="30"', 'swede-crossword': `src="${ENGLISH_TPZ}"` }).map(
    ([tag, attributes]) => ({ ...page(tag, 'after another puzzle', attributes), returning: true }),
  ),
  page('puzz-slider', 'ILBM with numbers', 'src="/puzzles/slider/koi.puzzle" numbers'),
  page('puzz-slider', 'inline, with numbers', 'numbers', sample('slider/numbers.puzzle')),
  page('puzz-slider', 'image', `image="${PHOTO}"`),
  page('puzz-slider', 'no attributes', ''),
  page('puzz-slider', '12×12 image with numbers', `size="12" image="${PHOTO}" numbers`),
  // Fallback content is searched for an inline puzzle.
  {
    name: 'puzz-slider, 12×12 with numbers',
    markup: '<puzz-slider size="12" numbers><p>A puzzle</p></puzz-slider>',
  },
  page('hex-puzzle', '', ''),
  page('hex-puzzle', 'inline', '', sample('hex/head-start.log')),
  page('hex-puzzle', 'size 30', 'size="30"'),
  page(
    'polyomino-board',
    'inline, with a colour name',
    '',
    sample('polyomino/pentominoes-3x20.conf').replace('#FFFFFF', 'ivory'),
  ),
  page(
    'swede-crossword',
    'inline, with every extra',
    'solution-cells="1,0"',
    'Monday\n30,30\n0,0/EE/OLÉ=Overenthusiastically said',
  ),
];

/** Other readers, languages and ways in, which the budget does not cover. */
export const REPORTED: Case[] = [
  page('swede-crossword', 'ipuz', 'src="/puzzles/crossword/numbered.ipuz"'),
  ...['de', 'sv', 'fr'].map((lang) =>
    page('swede-crossword', lang, `src="${ENGLISH_TPZ}" lang="${lang}"`),
  ),
  { name: 'swede-crossword, from a div', markup: `<div data-puzzle-src="${ENGLISH_TPZ}"></div>` },
  {
    ...page('swede-crossword', 'resuming a game', `src="${ENGLISH_TPZ}"`),
    played: { x: 1, y: 1, letter: 'A' },
  },
];
