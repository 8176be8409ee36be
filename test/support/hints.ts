// Playing a page's tag by its hints, and seeing that a worker gave them.
import type { Page } from 'puppeteer-core';

/** From the next visit on, the page counts its workers' messages in `workerMessages`. */
export const watchWorkers = (page: Page) =>
  page.evaluateOnNewDocument(`window.workerMessages = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', () => workerMessages++);
      }
    }`);

/** Asks for a hint and makes that move. */
export const takeHint = (page: Page, tag: string) =>
  page.$eval(tag, async (element: any) => {
    await customElements.whenDefined(element.localName);
    await element.ready;
    const before = (window as any).workerMessages;
    const moved = element.move(await element.hint());
    return { moved, inWorker: (window as any).workerMessages > before };
  });

/** Solves the page's first hexagon puzzle by keyboard, and gives the number of moves. */
export async function typeSolution(page: Page) {
  const moves = await page.$eval('hex-puzzle', async (hex: any) => {
    await hex.ready;
    hex.shadowRoot.querySelector('[part=board]').focus();
    return (await hex.findSolution()).moves;
  });
  await page.keyboard.type(moves.map(({ direction }) => '963147'[direction]).join(''));
  return page.$eval('hex-puzzle', (hex: any) => hex.moveCount);
}
