// Adds up the script that a first visit downloads before one tag is playable, for every sample,
// and holds it to the budget.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { printTable } from '../bench/support/measure.js';
import { KINDS } from '../src/core/kinds.js';
import { article, launch, serve } from '../test/support/site.js';

const TAG_BUDGET = 25_000;
const LOADER_BUDGET = 2000;
const ENGLISH_TPZ = '/puzzles/crossword/english.tpz';

interface Case {
  tag: string;
  attributes: string;
  /** Gives it a row of its own. */
  variant?: string;
  /** Reported, and not held to the budget. */
  exempt?: boolean;
}

const gzipped = (path: string): number => gzipSync(readFileSync(`dist${path}`)).length;

function sampleCase(tag: string, src: string): Case {
  const attributes = `src="${src}"`;
  if (src.endsWith('.jpg')) return { tag, attributes: `image="${src}"`, variant: 'image' };
  if (src.endsWith('.ipuz')) return { tag, attributes, variant: 'ipuz', exempt: true };
  if (src.endsWith('swedish.tpz')) {
    return { tag, attributes, variant: 'letter buttons', exempt: true };
  }
  const bare = src.endsWith('.puzzle') && !readFileSync(`demo/public${src}`).includes('FORM');
  return { tag, attributes, variant: bare ? 'no picture' : undefined };
}

const cases: Case[] = [
  ...Object.entries(KINDS).flatMap(([kind, { tag }]) =>
    readdirSync(`demo/public/puzzles/${kind}`).map((name) =>
      sampleCase(tag, `/puzzles/${kind}/${name}`),
    ),
  ),
  { tag: 'hex-puzzle', attributes: '' },
  { tag: 'puzz-slider', attributes: '', variant: 'no attributes', exempt: true },
  { tag: 'puzz-slider', attributes: 'size="12"', variant: 'large', exempt: true },
  {
    tag: 'puzz-slider',
    attributes: 'size="12" image="/puzzles/slider/harbour.jpg"',
    variant: 'large image',
    exempt: true,
  },
  ...Object.entries({
    zoomed: `src="${ENGLISH_TPZ}" style="width:200px"`,
    'prize word': `src="${ENGLISH_TPZ}" solution-cells="1,1"`,
    title: 'src="/titled.tpz"',
    'long word': 'src="/long-word.tpz"',
    'all of these': 'src="/all.tpz" solution-cells="1,0" style="width:200px"',
  }).map(([variant, attributes]) => ({
    tag: 'swede-crossword',
    attributes,
    variant,
    exempt: true,
  })),
  ...['de', 'sv', 'fr'].map((lang) => ({
    tag: 'hex-puzzle',
    attributes: `lang="${lang}"`,
    variant: lang,
    exempt: true,
  })),
];

const site = await serve();
site.routes['/titled.tpz'] = 'Monday\n5,5\n0,0/EE/NO=Not yes';
site.routes['/long-word.tpz'] = '5,5\n0,0/EE/ODD=Uncharacteristically';
site.routes['/all.tpz'] = 'Monday\n10,10\n0,0/EE/OLÉ=Overenthusiastically said';
const browser = await launch();
const page = await browser.newPage();
await page.setCacheEnabled(false);
await page.setViewport({ width: 900, height: 800 });
const sizes = new Map<string, number[]>();
for (const { tag, attributes, variant, exempt } of cases) {
  site.routes['/'] = article(`<${tag} ${attributes}></${tag}>`);
  await page.goto(site.url);
  const requested = (await page.evaluate(`customElements.whenDefined('${tag}')
    .then(() => document.querySelector('${tag}').ready)
    .then(() => performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname))`)) as string[];
  const scripts = requested.filter((path) => path.startsWith('/cdn/'));
  const bytes = scripts.reduce((sum, path) => sum + gzipped(path), 0);
  const group = variant ? `${tag}, ${variant}` : tag;
  sizes.set(group, [...(sizes.get(group) ?? []), bytes]);
  if (!exempt && bytes > TAG_BUDGET) {
    console.error(
      `Over the budget: <${tag} ${attributes}> takes ${bytes} in ${scripts.map((path) => path.split('/').at(-1)).join(', ')}`,
    );
    process.exitCode = 1;
  }
}
await browser.close();
site.close();

const loader = gzipped('/cdn/puzzle-elements.js');
if (loader > LOADER_BUDGET) process.exitCode = 1;
printTable(
  `Gzipped bytes before play (budget ${TAG_BUDGET}; loader ${LOADER_BUDGET})`,
  [['loader alone', [loader]] as const, ...sizes].map(([page, all]) => ({
    page,
    least: Math.min(...all),
    most: Math.max(...all),
  })),
);
