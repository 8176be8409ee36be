// Adds up the script that a page downloads before one tag is playable, and holds it to the budget.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { printTable } from '../bench/support/measure.js';
import { KINDS } from '../src/core/kinds.js';
import { article, launch, serve } from '../test/support/site.js';

const TAG_BUDGET = 25_000;
const LOADER_BUDGET = 2000;
/** The files of the four original programs. Other formats are reported, without a budget. */
const ORIGINAL = /\.(puzzle|log|data|conf|tpz)$/;

const gzipped = (path: string): number => gzipSync(readFileSync(`dist${path}`)).length;

const cases = Object.entries(KINDS).flatMap(([kind, { tag }]) =>
  readdirSync(`demo/public/puzzles/${kind}`)
    .filter((name) => !/\.(png|jpg|webp|svg)$/.test(name))
    .map((name) => ({ tag, name, src: `/puzzles/${kind}/${name}` })),
);

const site = await serve();
const browser = await launch();
const page = await browser.newPage();
await page.setCacheEnabled(false);
const largest = new Map<string, { file: string; requests: number; bytes: number }>();
for (const { tag, name, src } of cases) {
  site.routes['/'] = article(`<${tag} src="${src}"></${tag}>`);
  await page.goto(site.url);
  const scripts = (await page.evaluate(`customElements.whenDefined('${tag}')
    .then(() => document.querySelector('${tag}').ready)
    .then(() => performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname))`)) as string[];
  const ours = scripts.filter((path) => path.startsWith('/cdn/'));
  const bytes = ours.reduce((sum, path) => sum + gzipped(path), 0);
  const group = ORIGINAL.test(name) ? tag : `${tag} (${name.split('.').at(-1)})`;
  if (bytes > (largest.get(group)?.bytes ?? 0)) {
    largest.set(group, { file: name, requests: ours.length, bytes });
  }
  if (ORIGINAL.test(name) && bytes > TAG_BUDGET) process.exitCode = 1;
}
await browser.close();
site.close();

const loader = gzipped('/cdn/puzzle-elements.js');
if (loader > LOADER_BUDGET) process.exitCode = 1;
printTable(`Gzipped script before play (budget ${TAG_BUDGET}; loader ${LOADER_BUDGET})`, [
  { tag: 'loader alone', file: '', requests: 1, bytes: loader },
  ...[...largest].map(([tag, row]) => ({ tag, ...row })),
]);
if (process.exitCode) console.error('Over the size budget.');
