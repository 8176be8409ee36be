import { expect } from 'chai';
import {
  add,
  button,
  choose,
  find,
  mount,
  press,
  record,
  until,
} from '../../../../test/support/elements.js';
import { playByPointer } from '../../../../test/support/gestures.js';
import { watchResources } from '../../../../test/support/leaks.js';
import { describeEachTag, playAll } from '../../../../test/support/tags.js';

let undo;

function redefine(owner, name, descriptor) {
  const original = Object.getOwnPropertyDescriptor(owner, name)!;
  Object.defineProperty(owner, name, { configurable: true, ...descriptor });
  undo = () => Object.defineProperty(owner, name, original);
}

const refuse = (name) => () => {
  throw new DOMException('Refused', name);
};
const STORAGE_FAULTS = {
  blocked: () => redefine(window, 'localStorage', { get: refuse('SecurityError') }),
  full: () => redefine(Storage.prototype, 'setItem', { value: refuse('QuotaExceededError') }),
};

describeEachTag('as a page changes', ({ markup, open, solution, src, other, tag }) => {
  afterEach(() => (undo = void undo?.()));

  it('leaves no listener, observer, timer, worker or object URL behind', async () => {
    const resources = watchResources();
    undo = resources.stop;
    const element = await open();
    await playByPointer(element);
    await element.hint();
    await choose(element, 'Show the solution');
    await until(() => element.moves.length > 1);
    find(element, '.more').click();
    await until(() => find(element, '.menu'));
    expect(await resources.open()).to.include('Worker.postMessage');
    const holder = element.parentNode;
    for (let round = 0; round < 20; round++) {
      element.remove();
      const loading = await add(markup(round % 2 ? 'loading="lazy" hidden' : ''));
      await (round % 4 ? loading.updateComplete : loading.ready);
      loading.remove();
      holder.append(element);
      await element.updateComplete;
    }
    element.remove();
    await until(async () => !(await resources.open()).length).catch(() => {});
    expect(await resources.open()).to.deep.equal([]);
  });

  it('keeps its game and goes on playing under another parent', async () => {
    const element = await mount(`<div style="width:340px;margin-left:200px"></div>${markup()}`);
    const loads = record(element, 'puzzle-load');
    await playByPointer(element);
    const { position } = element;
    element.previousSibling.attachShadow({ mode: 'open' }).append(element);
    await element.ready;
    expect([element.position, loads.length]).to.deep.equal([position, 0]);
    button(element, 'Undo').focus();
    await press('Enter');
    scrollTo(0, 0);
    await playByPointer(element);
    expect(await element.hint()).not.to.equal(null);
  });

  it('opens its menu again after being moved while it was open', async () => {
    const element = await open();
    find(element, '.more').focus();
    await press('Enter');
    await until(() => find(element, '.menu'));
    element.parentNode.append(element);
    find(element, '.more').focus();
    await press('Enter');
    await until(() => find(element, '.menu:popover-open'));
    expect(element.shadowRoot.querySelectorAll('.menu')).to.have.length(1);
  });

  for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
    it(`plays on when storage is ${fault}, and says so once`, async () => {
      cause();
      const element = await open();
      const errors = record(element, 'puzzle-storage-error');
      const solves = record(element, 'puzzle-solve');
      await playByPointer(element);
      await until(() => errors.length);
      element.undo();
      playAll(element, solution);
      element.remove();
      undo = void undo();
      expect([solves.length, errors.length, localStorage.length]).to.deep.equal([1, 1, 0]);
    });
  }

  for (const late of ['first', 'last']) {
    it(`shows the last of two quick sources when the ${late} answers late`, async () => {
      const { position } = await mount(`<${tag} hidden no-storage src="${src}"></${tag}>`);
      const element = await open('no-storage');
      const answers: any[] = [];
      const realFetch = fetch;
      // Deaf to the abort, as a service worker's answer may be.
      redefine(window, 'fetch', {
        async value(url) {
          const bytes = await (await realFetch(url)).arrayBuffer();
          return new Promise((resolve) => answers.push(() => resolve(new Response(bytes))));
        },
      });
      const loads = record(element, 'puzzle-load');
      element.src = other;
      await until(() => answers[0]);
      element.src = `${src}?again`;
      await until(() => answers[1]);
      if (late === 'last') answers[0]();
      answers[1]();
      await element.ready;
      answers[0]();
      // A whole further load leaves time for the late answer to do its harm.
      undo = void undo();
      await mount(`<${tag} hidden no-storage src="${other}"></${tag}>`);
      expect([element.position, loads.length]).to.deep.equal([position, 1]);
    });
  }
});
