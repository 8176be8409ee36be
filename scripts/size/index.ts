// Adds up the script that a page asks for before its one tag is playable, and holds it to the budget.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { printTable } from '../../bench/support/measure.js';
import { article, launch, SCRIPT, serve } from '../../test/support/site.js';
import { BUDGETED, REPORTED, type Case } from './cases.js';

const TAG_BUDGET = 25_000;
const LOADER_BUDGET = 2000;
const WIDTHS = [360, 900];

const WATCH_LOAD = `<script>
  const loaded = new Promise((resolve, reject) => {
    addEventListener('puzzle-load', ({ target }) => resolve({ tag: target, at: performance.now() }));
    addEventListener('puzzle-error', ({ detail }) => reject(new Error(detail.message)));
  });
</script>`;

const STORE_OTHER = `<script>localStorage['puzzle-elements:game:slider:other'] = '{}';</script>`;

const gzipped = (path: string): number => gzipSync(readFileSync(`dist${path}`)).length;

const site = await serve();
const browser = await launch();
const page = await browser.newPage();
await page.setCacheEnabled(false);

/** A download that has only begun by then counts too. */
async function scriptsBeforePlay(
  { markup, returning, played }: Case,
  width: number,
): Promise<string[]> {
  site.routes['/'] = article(markup, (returning ? STORE_OTHER : '') + WATCH_LOAD + SCRIPT);
  await page.setViewport({ width, height: 800 });
  await page.goto(site.url);
  if (played) {
    const moved = await page.evaluate(
      `loaded.then(({ tag }) => tag.move(${JSON.stringify(played)}))`,
    );
    if (!moved) throw new Error(`The move is illegal in ${markup}`);
    await page.waitForFunction('localStorage.length');
    await page.reload();
  }
  await page.evaluate('loaded.then(() => {})');
  await page.waitForNetworkIdle({ idleTime: 50 });
  const paths =
    (await page.evaluate(`loaded.then(({ at }) => performance.getEntriesByType('resource')
    .filter(({ startTime }) => startTime < at).map(({ name }) => new URL(name).pathname))`)) as string[];
  await page.evaluate('loaded.then(({ tag }) => (tag.remove(), localStorage.clear()))');
  return paths.filter((path) => path.startsWith('/cdn/'));
}

async function weigh(title: string, cases: Case[], budget = Infinity): Promise<void> {
  const sizes = new Map<string, number[]>();
  for (const each of cases) {
    for (const width of WIDTHS) {
      const scripts = await scriptsBeforePlay(each, width);
      const bytes = scripts.reduce((sum, path) => sum + gzipped(path), 0);
      sizes.set(each.name, [...(sizes.get(each.name) ?? []), bytes]);
      if (bytes <= budget) continue;
      const names = scripts.map((path) => path.split('/').at(-1)).join(', ');
      console.error(`Over the budget at ${width} px: ${each.name} takes ${bytes} in ${names}`);
      process.exitCode = 1;
    }
  }
  printTable(
    title,
    [...sizes].map(([name, all]) => ({
      page: name,
      least: Math.min(...all),
      most: Math.max(...all),
    })),
  );
}

try {
  await weigh(`Gzipped bytes before play (budget ${TAG_BUDGET})`, BUDGETED, TAG_BUDGET);
  await weigh('Outside the budget', REPORTED);
} finally {
  await browser.close();
  site.close();
}

const loader = gzipped('/cdn/puzzle-elements.js');
console.log(`\nThe loader alone: ${loader} (budget ${LOADER_BUDGET})`);
if (loader > LOADER_BUDGET) process.exitCode = 1;
