// Drives the built demo's studio as an author would: by pointer and keyboard.
import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'puppeteer-core';
import sirv from 'sirv';
import { serve } from './site.js';

export const buildDemo = () =>
  execSync('npm run build:demo', {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: 'pipe',
  });

export function serveDemo() {
  const files = sirv('site', { dev: true });
  const names = readdirSync('site', { recursive: true }) as string[];
  return serve(Object.fromEntries(names.map((name) => [`/${name.replaceAll('\\', '/')}`, files])));
}

export async function openStudio(browser: Browser, url: string, width = 1200) {
  const folder = mkdtempSync(join(tmpdir(), 'studio-'));
  const context = await browser.createBrowserContext({
    downloadBehavior: { policy: 'allow', downloadPath: folder },
  });
  await context.overridePermissions(url, ['clipboard-read', 'clipboard-sanitized-write']);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(`${error}`));
  page.setDefaultTimeout(90_000);
  await page.setViewport({ width, height: 900 });

  const text = (selector: string) =>
    page.$eval(selector, (element: any) => element.innerText.trim() as string);
  const named = (name: string, role: string) => `::-p-aria([name="${name}"][role="${role}"])`;

  /** Waits for the work on the last change, and gives the verdict. */
  async function settled() {
    await page.waitForFunction(
      `document.querySelector('.steps[aria-busy=false] .verdict:not(:empty)')?.innerText.startsWith('Working') === false`,
    );
    return text('.verdict');
  }

  const click = (name: string, role = 'button') => page.locator(named(name, role)).click();

  async function chord(key: any) {
    await page.keyboard.down('Control');
    await page.keyboard.press(key);
    await page.keyboard.up('Control');
  }

  await page.goto(`${url}/studio.html`);
  await settled();
  return {
    page,
    context,
    folder,
    errors,
    text,
    settled,
    click,
    chord,

    async kind(name: string) {
      await page.locator(`.kinds b::-p-text(${name})`).click();
      await page.waitForSelector(`.kinds [aria-pressed=true] b::-p-text(${name})`);
      await settled();
    },

    async fill(name: string, value: string) {
      await click(name, 'textbox');
      await chord('a');
      await page.keyboard.type(value);
    },

    async choose(name: string, option: string) {
      const list = (await page.waitForSelector(named(name, 'combobox')))!;
      const index = await list.evaluate(
        (element: any, wanted) => [...element.options].findIndex((each) => each.text === wanted),
        option,
      );
      await list.select(`${index}`);
    },

    async paste(content: string) {
      await page.evaluate((value) => navigator.clipboard.writeText(value), content);
      await chord('v');
    },

    async pick(path: string, button = 'Open a file…') {
      const [chooser] = await Promise.all([page.waitForFileChooser(), click(button)]);
      await chooser.accept([path]);
    },

    /** Drops a file from disk on the live puzzle. */
    async drop(path: string) {
      const stage = (await page.$('.stage'))!;
      await stage.scrollIntoView();
      const { x, y } = await stage.clickablePoint();
      const session = await page.createCDPSession();
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
        await session.send('Input.dispatchDragEvent', { type, x, y, data });
      }
    },

    /** One stroke of the mouse over cells of a grid. */
    async stroke(grid: string, ...cells: [number, number][]) {
      const element = (await page.$(`[role=grid][aria-label="${grid}"]`))!;
      await element.scrollIntoView();
      for (const [i, [x, y]] of cells.entries()) {
        const cell = await element.$(`[role=row]:nth-child(${y + 1}) > :nth-child(${x + 1})`);
        await cell!.hover();
        if (!i) await page.mouse.down();
      }
      await page.mouse.up();
    },

    async download(button: string, name: string) {
      await click(button);
      const path = join(folder, name);
      while (!existsSync(path)) await sleep(50);
      return path;
    },

    async copy(button: string) {
      await click(button);
      await page.waitForSelector('.notice ::-p-text(opied)');
      await click('Close');
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };
}
