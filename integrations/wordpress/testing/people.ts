// What an administrator, a writer and a reader do, by real input.
import { mkdirSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { chromeOptions } from '../../../scripts/chrome.mjs';
import { PASSWORD } from './wordpress.js';

export function launchOffline() {
  const options = chromeOptions();
  options.args.push('--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
  return puppeteer.launch({ ...options, timeout: 120_000 });
}

export async function newVisitor(browser, errors) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('dialog', (dialog) => dialog.accept());
  // In a narrower window, the inserter closes the sidebar.
  await page.setViewport({ width: 1500, height: 900 });
  return page;
}

export async function logIn(page, url, user) {
  await page.goto(`${url}/wp-login.php?redirect_to=${url}/readme.html`);
  // The form moves the focus a moment after it loads, which would scatter typed letters.
  await page.$eval('#user_login', (input, value) => (input.value = value), user);
  await page.$eval('#user_pass', (input, value) => (input.value = value), PASSWORD);
  await follow(page, '#wp-submit');
}

export const click = (page, selector) => page.locator(selector).click();
export const follow = (page, selector) =>
  Promise.all([page.waitForNavigation(), click(page, selector)]);
export const press = (page, text) => click(page, `::-p-xpath(//button[.="${text}"])`);
export const labelled = (text) => `::-p-xpath(//input[@id=//label[.="${text}"]/@for])`;

export async function screenshot(page, name, fullPage = false) {
  mkdirSync('.cache/screenshots', { recursive: true });
  await page.screenshot({ path: `.cache/screenshots/wordpress-${name}.png`, fullPage });
}

export async function newPost(page, url, title) {
  await page.goto(`${url}/wp-admin/post-new.php`);
  await page.waitForSelector('.wp-block-post-title');
  await page.evaluate(
    `wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false)`,
  );
  await click(page, '.wp-block-post-title');
  await page.keyboard.type(title);
}

export async function insertBlock(page) {
  await click(page, '.edit-post-header-toolbar__inserter-toggle');
  await page.locator('.block-editor-inserter__search input').fill('Puzzle');
  await click(page, '.editor-block-list-item-puzzle-elements-puzzle');
  await page.waitForSelector('.is-selected .puzzle-elements-choices');
  if (await page.$('.block-editor-inserter__search')) {
    await click(page, '.edit-post-header-toolbar__inserter-toggle');
  }
}

export async function upload(page, path) {
  const [chooser] = await Promise.all([page.waitForFileChooser(), press(page, 'Upload')]);
  await chooser.accept([path]);
}

export async function pickFromLibrary(page, button) {
  await press(page, button);
  const dialog = '.supports-drag-drop:not([style*="none"]) .media-modal';
  await click(page, `${dialog} #menu-item-browse`);
  await click(page, `${dialog} .attachment`);
  const offered = (await page.$$(`${dialog} .attachment`)).length;
  await click(page, `${dialog} .media-button-select`);
  return offered;
}

export async function publish(page) {
  await click(page, '.editor-post-publish-panel__toggle');
  await click(page, '.editor-post-publish-panel .editor-post-publish-button');
  await page.waitForSelector('.post-publish-panel__postpublish');
  return page.evaluate(`wp.data.select('core/editor').getPermalink()`);
}

/** The tag, once it is playable. */
export const playable = (page, selector) =>
  page.waitForFunction(
    (selector) => {
      const tag: any = document.querySelector(selector);
      if (tag?.error) throw tag.error;
      return tag?.position && tag;
    },
    {},
    selector,
  );

const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** Makes a move with the mouse and the keyboard, and tells whether the position changed. */
export async function makeMove(page, tag) {
  const position = () => tag.evaluate(({ position }) => JSON.stringify(position));
  const cell = async (x, y) =>
    centre(await tag.evaluate((tag, x, y) => tag.cellRect(x, y).toJSON(), x, y));
  const before = await position();
  const name = await tag.evaluate(
    (tag) => (tag.scrollIntoView({ block: 'center' }), tag.localName),
  );
  if (name === 'swede-crossword') {
    await page.mouse.click(...(await cell(1, 0)));
    await page.keyboard.type('no');
  } else if (name === 'polyomino-board') {
    const piece = await tag.$('>>> [part~=piece]');
    const { x, y, width, height } = await piece.boundingBox();
    await page.mouse.move(x + width / 4, y + height / 4);
    await page.mouse.down();
    await page.mouse.move(...(await cell(0, 0)), { steps: 5 });
    await page.mouse.up();
  } else {
    for (const piece of await tag.$$('>>> [part~=piece]')) {
      await page.mouse.click(...centre(await piece.boundingBox()));
      if ((await position()) !== before) break;
      // A hexagon beside both spaces waits to be told which.
      const space = name === 'hex-puzzle' && (await tag.$('>>> [part~=cell]'));
      if (space) await page.mouse.click(...centre(await space.boundingBox()));
      if ((await position()) !== before) break;
    }
  }
  return (await position()) !== before;
}
