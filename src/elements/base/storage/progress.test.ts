import { expect } from 'chai';
import {
  button,
  choose,
  click,
  mount,
  record,
  SAMPLES,
  sleep,
  textOf,
  until,
} from '../../../../test/support/elements.js';
import { describeEachTag, playAll } from '../../../../test/support/tags.js';

const keys = (type = '') =>
  Object.keys(localStorage).filter((key) => key.startsWith(`puzzle-elements:${type}`));
const stored = (type) => JSON.parse(localStorage[keys(type)[0]] ?? 'null');
const hidePage = () => dispatchEvent(new Event('pagehide'));
const leave = (element) => element.parentNode.remove();

describeEachTag('progress', ({ tag, other, open, solution }) => {
  async function reload(element, attributes = '') {
    leave(element);
    return open(attributes);
  }

  it('is written from the first move on, in batches, and when the page hides', async () => {
    const element = await open();
    hidePage();
    expect(keys()).to.eql([]);
    playAll(element, solution.slice(0, 2));
    expect(keys()).to.eql([]);
    expect(await until(() => stored('game'))).to.include({ version: 1, revision: 1, cursor: 2 });
    element.undo();
    hidePage();
    expect(stored('game')).to.include({ revision: 2, cursor: 1, assisted: false });
    expect(stored('game').played).to.be.within(Date.now() - 60_000, Date.now());
  });

  it('brings back the position, the history and the time', async () => {
    const first = await open();
    playAll(first, solution.slice(0, 2));
    first.undo();
    await sleep(20);
    const element = await reload(first);
    expect([element.position, element.moves, element.canRedo]).to.eql([
      first.position,
      first.moves,
      true,
    ]);
    expect(element.elapsed).to.be.at.least(15);
  });

  it('keeps a solved game, without solving it again', async () => {
    const first = await open();
    playAll(first, solution);
    const solves = record(document, 'puzzle-solve');
    expect([(await reload(first)).solved, solves]).to.eql([true, []]);
  });

  it('is kept apart by storage-key and by puzzle', async () => {
    const first = await open('storage-key="a"');
    first.move(solution[0]);
    expect((await reload(first, 'storage-key="b"')).moves).to.eql([]);
    expect((await open()).moves).to.eql([]);
    expect((await open('storage-key="a"')).moves).to.have.length(1);
    const another = await mount(`<${tag} src="${other}" storage-key="a"></${tag}>`);
    expect(another.position).not.to.eql(first.position);
  });

  it('keeps two tags on one page in step', async () => {
    const [first, second] = [await open(), await open()];
    first.move(solution[0]);
    await until(() => second.moves.length === 1);
    second.move(solution[1]);
    await until(() => first.moves.length === 2);
    expect(first.position).to.eql(second.position);
  });

  for (const trigger of ['storage', 'pageshow', 'a stale move']) {
    it(`takes another tab’s newer game on ${trigger}`, async () => {
      const ahead = await open('no-storage');
      playAll(ahead, solution.slice(0, 2));
      const element = await open();
      element.move(solution[0]);
      hidePage();
      const newer = JSON.stringify({
        ...JSON.parse(ahead.save()),
        revision: 7,
        played: Date.now(),
      });
      localStorage[keys('game')[0]] = newer;
      if (trigger === 'a stale move') element.undo();
      else dispatchEvent(new Event(trigger));
      await until(() => element.moves.length === 2);
      hidePage();
      expect(localStorage[keys('game')[0]]).to.equal(newer);
    });
  }

  it('is read but never written by a readonly tag', async () => {
    const first = await open();
    first.move(solution[0]);
    const element = await reload(first, 'readonly');
    const before = { ...localStorage };
    playAll(element, solution.slice(1));
    leave(element);
    expect([element.solved, { ...localStorage }]).to.eql([true, before]);
  });

  it('waits for consent, and then keeps the game under way', async () => {
    const element = await open('no-storage');
    element.move(solution[0]);
    hidePage();
    expect(keys()).to.eql([]);
    element.noStorage = false;
    expect((await until(() => stored('game'))).cursor).to.equal(1);
    const untouched = await reload(element, 'no-storage');
    expect(untouched.moves).to.eql([]);
    untouched.noStorage = false;
    await until(() => untouched.moves.length === 1);
  });

  for (const [what, spoil] of Object.entries({
    damaged: (text) => text.slice(0, 40),
    illegal: (text) => JSON.stringify({ ...JSON.parse(text), position: '?' }),
    newer: (text) => text.replace('"version":1', '"version":2'),
  })) {
    it(`leaves ${what} data as it is, and says so once`, async () => {
      const first = await open();
      first.move(solution[0]);
      leave(first);
      const [key] = keys('game');
      const spoiled = (localStorage[key] = spoil(localStorage[key]));
      const element = await open();
      const errors = record(element, 'puzzle-storage-error');
      for (const move of solution.slice(0, 2)) {
        element.move(move);
        hidePage();
      }
      expect([localStorage[key], errors.length, element.moves.length]).to.eql([spoiled, 1, 2]);
    });
  }

  it('stays assisted over undo, reset and reload, until a reset after solving', async () => {
    const first = await open();
    first.move(await first.hint());
    first.undo();
    first.reset();
    const element = await reload(first);
    playAll(element, solution);
    expect([element.assisted, keys('record')]).to.eql([true, []]);
    element.reset();
    expect(element.assisted).to.equal(false);
  });

  it('sets a record for resumed progress, but not for an opened save', async () => {
    const first = await open();
    first.move(solution[0]);
    const opened = await open('storage-key="opened"');
    await opened.restore(first.save());
    playAll(opened, solution.slice(1));
    expect(keys('record')).to.eql([]);
    const element = await reload(first);
    playAll(element, solution.slice(1));
    expect(stored('record')).to.include({ moves: element.moveCount, time: element.elapsed });
  });

  it('is erased by clearStorage and by the menu, and nothing else is', async () => {
    localStorage.theirs = 'kept';
    const [element, another] = [await open(), await open('storage-key="another"')];
    playAll(element, solution);
    another.move(solution[0]);
    hidePage();
    element.clearStorage();
    hidePage();
    expect(keys().join()).to.match(/^[^,]*another$/);
    await choose(element, 'Erase stored data…');
    await click(await until(() => button(element, 'All')));
    hidePage();
    expect({ ...localStorage }).to.eql({ theirs: 'kept' });
  });

  it('offers yesterday’s unfinished puzzle of a daily series', async () => {
    const day = new Date();
    day.setDate(day.getDate() - 1);
    const first = await open(`storage-key="daily-{date}" date="${day.toLocaleDateString('sv')}"`);
    first.move(solution[0]);
    const element = await reload(first, 'storage-key="daily-{date}"');
    expect(element.moves).to.eql([]);
    (await until(() => button(element, 'Continue'))).click();
    await until(() => element.moves.length === 1);
  });
});

describe('identity', () => {
  const crossword = (lines, attributes = '') =>
    mount(`<swede-crossword ${attributes}></swede-crossword>`, { source: `3,1\n${lines}` });

  it('is what a puzzle means, not its bytes', async () => {
    const first = await crossword('0,0/EE/OX=Cattle');
    first.move({ x: 1, y: 0, letter: 'O' });
    leave(first);
    expect((await crossword('0,0/ee/ox=Beast of burden\r\n')).moves).to.have.length(1);
    expect((await crossword('0,0/EE/ON=Cattle')).moves).to.eql([]);
  });

  it('keeps the letters of a corrected crossword, and works out solved again', async () => {
    const first = await crossword('0,0/EE/OK=Cattle', 'storage-key="monday"');
    playAll(first, [
      { x: 1, y: 0, letter: 'O' },
      { x: 2, y: 0, letter: 'X' },
    ]);
    leave(first);
    const element = await crossword('0,0/EE/OX=Cattle', 'storage-key="monday"');
    expect([first.solved, element.solved, element.position.letters]).to.eql([
      false,
      true,
      [[null, 'O', 'X']],
    ]);
  });

  for (const markup of [
    '<hex-puzzle size="4"></hex-puzzle>',
    `<puzz-slider image="${SAMPLES}/slider/harbour.jpg"></puzz-slider>`,
    `<hex-puzzle src="${SAMPLES}/hex/head-start.log"></hex-puzzle>`,
  ]) {
    it(`keeps a random shuffle over what the tag says: ${markup}`, async () => {
      const first = await mount(markup);
      await first.hint();
      first.shuffle();
      leave(first);
      const element = await mount(markup);
      expect([element.position, element.assisted]).to.eql([first.position, false]);
    });
  }

  it('gives hex seeds their own progress and one record, and practice none', async () => {
    for (const attributes of ['seed="a"', 'seed="b"']) {
      const element = await mount(`<hex-puzzle size="2" ${attributes}></hex-puzzle>`);
      playAll(element, (await element.findSolution()).moves);
    }
    hidePage();
    expect([keys('game').length, keys('record').length]).to.eql([2, 1]);
    const practice = await mount('<hex-puzzle size="3" no-corners practice></hex-puzzle>');
    playAll(practice, [{ direction: 1 }, { direction: 4 }]);
    expect([practice.solved, keys('record').length]).to.eql([true, 1]);
  });
});

describe('room', () => {
  const used = () => keys().reduce((sum, key) => sum + key.length + localStorage[key].length, 0);
  const game = (name) => JSON.parse(localStorage[`puzzle-elements:game:hex:${name}`] ?? 'null');
  const put = (name, played, fields) =>
    (localStorage[`puzzle-elements:game:hex:${name}`] = JSON.stringify({
      version: 1,
      position: 'p',
      moveCount: 3,
      moves: '',
      solved: false,
      played,
      ...fields,
    }));
  const filler = (length) => 'x'.repeat(length);

  async function playOneMove() {
    localStorage['puzzle-elements:record:hex:old'] = '';
    localStorage['puzzle-elements:record:hex:old'] = filler(500_000 - used());
    const element = await mount('<hex-puzzle no-corners practice></hex-puzzle>');
    const errors = record(element, 'puzzle-storage-error');
    element.move({ direction: 1 });
    hidePage();
    expect(keys('record')).to.have.length(1);
    return { element, errors };
  }

  it('drops the undo history of the oldest game first', async () => {
    put('solved', 1, { solved: true });
    put('older', 2, { moves: filler(2000) });
    put('newer', 3, { moves: filler(2000) });
    expect((await playOneMove()).errors).to.eql([]);
    expect([game('solved').played, game('older').moves, game('newer').moves.length]).to.eql([
      1,
      '',
      2000,
    ]);
    expect(game('older')).to.deep.include({ position: 'p', base: ['p', 3] });
    expect(used()).to.be.at.most(500_000);
  });

  it('then drops the oldest solved game', async () => {
    put('unfinished', 1, { start: filler(2000) });
    put('older', 2, { start: filler(2000), solved: true });
    put('newer', 3, { start: filler(2000), solved: true });
    expect((await playOneMove()).errors).to.eql([]);
    expect(['unfinished', 'older', 'newer'].map((name) => !!game(name))).to.eql([
      true,
      false,
      true,
    ]);
    expect(used()).to.be.at.most(500_000);
  });

  it('never drops records, and tells the reader when they leave no room', async () => {
    const { element, errors } = await playOneMove();
    await element.updateComplete;
    expect([errors.length, keys('game')]).to.eql([1, []]);
    expect(textOf(element, '[part=message]')).to.contain('cannot be saved');
  });
});
