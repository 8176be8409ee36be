// Time and memory of reading: at the usual size, at ten times that, and at the limits.
// Run directly, it takes one part (sizes, limits or page), and for the page a word of one game.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { bundle } from '../test/support/bundle.js';
import { article, launch, serve } from '../test/support/site.js';
import { printTable } from './support/measure.js';

const TESTING = 'src/core/input/testing';
const HEAP_CAP = '--max-old-space-size=256';
const megabytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(1);

const run = <Line>(script: string, ...args: string[]): Line[] =>
  execFileSync(process.execPath, ['--expose-gc', HEAP_CAP, script, ...args], { encoding: 'utf8' })
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Line);

async function belowTheLimits(): Promise<void> {
  type Line = { name: string } & Record<'times' | 'bytes' | 'ms' | 'kept' | 'peak', number>;
  const script = await bundle(`${TESTING}/measure-reading.ts`);
  const lines: Line[] = [];
  for (let line; ([line] = run<Line>(script, `${lines.length}`)), line;) lines.push(line);
  printTable(
    'Reading a file and opening its game, each in a process of its own',
    lines.map(({ name, times, bytes, ms, kept, peak }) => ({
      File: times > 1 ? `${times} times that` : name,
      kB: Math.round(bytes / 1000),
      ms: ms.toFixed(1),
      'MB kept': megabytes(Math.max(kept, 0)),
      'Peak MB of Node': megabytes(peak),
    })),
  );
}

async function pastTheLimits(): Promise<void> {
  type Line = { name: string; outcome: string; right: boolean; ms: number };
  const lines = run<Line>(await bundle(`${TESTING}/open-oversized.ts`));
  if (lines.some(({ right }) => !right)) process.exitCode = 1;
  printTable(
    'Files at and past the limits, most of 32 MB, with 256 MB of heap',
    lines.map(({ name, outcome, right, ms }) => ({
      File: name,
      Outcome: right ? outcome.split(':')[0]! : `WRONG: ${outcome}`,
      ms: Math.round(ms),
    })),
  );
}

type LongGame = () => Promise<{ markup: string; text: string; key?: string }>;
type TraceEvent = { name: string; tdur?: number; tid: number; args?: { name?: string } };

/** The processor time of each task on a page's own thread, in ms. */
function tasksIn(trace: Uint8Array): number[] {
  const events = JSON.parse(new TextDecoder().decode(trace)).traceEvents as TraceEvent[];
  const main = events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid);
  return events
    .filter(({ name, tid }) => name === 'RunTask' && main.includes(tid))
    .map(({ tdur = 0 }) => tdur / 1000);
}

async function inAPage(): Promise<void> {
  if (!existsSync('dist/cdn')) return console.log('\nSkipped the page: run npm run build first.');
  const { LONG_GAMES } = await import(pathToFileURL(await bundle(`${TESTING}/long-games.ts`)).href);
  const site = await serve();
  const browser = await launch();
  const rows = [];
  for (const [name, make] of Object.entries<LongGame>(LONG_GAMES)) {
    if (!name.includes(process.argv[3] ?? '')) continue;
    const { markup, text, key } = await make();
    site.routes['/'] = article(markup);
    site.routes['/save'] = text;
    const page = await browser.newPage();
    await page.goto(site.url);
    await page.evaluate(`(async () => {
      window.tag = document.body.firstElementChild;
      await customElements.whenDefined(tag.localName);
      await tag.ready;
      window.text = await (await fetch('/save')).text();
    })()`);
    await page.tracing.start({ categories: ['disabled-by-default-devtools.timeline'] });
    const open = key
      ? `localStorage.setItem('${key}', text); tag.replaceWith(tag = tag.cloneNode()); await tag.ready`
      : 'await tag.restore(text)';
    // The wait takes in the write to storage.
    const moves = await page.evaluate(`(async () => {
      ${open};
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return tag.moveCount;
    })()`);
    const tasks = tasksIn((await page.tracing.stop())!);
    await page.evaluate('tag.remove(), localStorage.clear()');
    await page.close();
    rows.push({
      Game: name,
      Moves: (moves as number).toLocaleString('en'),
      'All tasks, ms': Math.round(tasks.reduce((sum, ms) => sum + ms)),
      'Longest task, ms': Math.round(tasks.reduce((most, ms) => Math.max(most, ms))),
    });
  }
  await browser.close();
  site.close();
  printTable('Opening, drawing and storing the longest games in Chromium', rows);
}

const PARTS = { sizes: belowTheLimits, limits: pastTheLimits, page: inAPage };
for (const [name, part] of Object.entries(PARTS)) {
  if ([undefined, name].includes(process.argv[2])) await part();
}
