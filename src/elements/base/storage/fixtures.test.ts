// What version 1 wrote must open in every release. If this fails, mend the code, never the fixture.
import { expect } from 'chai';
import { mount, record, until } from '../../../../test/support/elements.js';
import { playAll } from '../../../../test/support/tags.js';

const FIXTURES = [
  'slider-file',
  'slider-file-shuffled',
  'slider-picture',
  'slider-picture-random',
  'hex-seed',
  'hex-shuffled',
  'hex-resized',
  'hex-file',
  'hex-practice',
  'polyomino-board',
  'polyomino-calendar',
  'polyomino-solved',
  'crossword-arrowword',
  'crossword-daily',
  'crossword-without-answers',
  'crossword-without-history',
];

const fixtures = await Promise.all(
  FIXTURES.map(async (name) => ({
    name,
    ...(await (await fetch(`/test/fixtures/v1/${name}.json`)).json()),
  })),
);

function expectWhole(element, { state, history }) {
  for (const name in state) expect(element[name], name).to.eql(state[name]);
  let [redos, undos] = [0, 0];
  while (element.redo()) redos++;
  const last = element.position;
  while (element.undo()) undos++;
  const first = element.position;
  element.reset();
  expect({ redos, last, undos, first, start: element.position }).to.eql(history);
}

for (const fixture of fixtures) {
  const { name, markup, storage, save, solution } = fixture;
  const keyOf = (type) => Object.keys(storage).find((key) => key.includes(`:${type}:`))!;
  const resume = () => (Object.assign(localStorage, storage), mount(markup));

  describe(`version 1: ${name}`, () => {
    it('resumes whole from storage, and writes on under the same key', async () => {
      const element = await resume();
      const errors = record(element, 'puzzle-storage-error');
      expectWhole(element, fixture);
      const key = keyOf('game');
      await until(() => JSON.parse(localStorage[key]).revision > JSON.parse(storage[key]).revision);
      expect([Object.keys(localStorage).sort(), errors]).to.eql([Object.keys(storage), []]);
    });

    it('restores whole from its save', async () => {
      const element = await mount(markup);
      await element.restore(save);
      expectWhole(element, fixture);
    });

    if (!keyOf('record')) return;

    it('keeps its record against a slower solve', async () => {
      const best = JSON.parse(storage[keyOf('record')]);
      const element = await resume();
      // A reset after solving begins a game that counts, whatever help this one had.
      element.reset();
      playAll(element, solution);
      element.reset();
      localStorage[keyOf('record')] = storage[keyOf('record')];
      element.move(solution[0]);
      await until(() => element.elapsed > best.time);
      playAll(element, solution.slice(1));
      expect([element.solved, element.assisted]).to.eql([true, false]);
      await until(() => /(Best|Rekord): /.test(element.shadowRoot.textContent));
      expect(Object.keys(localStorage).sort()).to.eql(Object.keys(storage));
      expect(JSON.parse(localStorage[keyOf('record')])).to.deep.include(best);
    });
  });
}
