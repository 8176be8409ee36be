import { expect } from 'chai';
import {
  button,
  choose,
  click,
  find,
  press,
  record,
  sleep,
  textOf,
  until,
} from '../../../test/support/elements.js';
import { describeEachTag, playAll, setHidden } from '../../../test/support/tags.js';

describeEachTag('in play', ({ open, solution }) => {
  it('reports each move and each change', async () => {
    const element = await open();
    const [moves, changes] = [record(document, 'puzzle-move'), record(document, 'puzzle-change')];
    const start = element.position;
    expect([element.move({}), element.move(null), element.move(solution[0])]).to.eql([
      false,
      false,
      true,
    ]);
    expect([element.undo(), element.undo(), element.redo(), element.redo()]).to.eql([
      true,
      false,
      true,
      false,
    ]);
    element.reset();
    expect([element.position, element.moves]).to.eql([start, []]);
    expect(moves).to.eql([{ move: solution[0] }]);
    expect(changes.map(({ cause }) => cause)).to.eql(['move', 'undo', 'redo', 'reset']);
  });

  it('fires puzzle-solve once a game, and shows the result in the same height', async () => {
    const element = await open();
    const solves = record(element, 'puzzle-solve');
    const { offsetHeight } = element;
    playAll(element, solution);
    await element.updateComplete;
    expect(solves).to.eql([
      { moveCount: element.moveCount, elapsed: element.elapsed, assisted: false },
    ]);
    expect(element.matches(':state(solved)')).to.equal(true);
    await until(() => /Solved.*A new record/.test(textOf(element, '[part=message]')));
    expect(element.offsetHeight).to.equal(offsetHeight);
    element.undo();
    element.redo();
    element.undo();
    element.move(solution.at(-1));
    expect(solves).to.have.length(1);
    element.reset();
    playAll(element, solution);
    expect(solves).to.have.length(2);
  });

  it('shows the solved slot only when solved', async () => {
    const element = await open('', '<p slot="solved">Well done</p>');
    expect(element.firstChild.offsetHeight).to.equal(0);
    playAll(element, solution);
    await element.updateComplete;
    expect(element.firstChild.offsetHeight).to.be.above(0);
  });

  it('runs the clock from the first move, but not while hidden or paused', async () => {
    const element = await open();
    const runs = async () => {
      const before = element.elapsed;
      await sleep(20);
      return element.elapsed > before;
    };
    expect(await runs()).to.equal(false);
    element.move(solution[0]);
    expect(await runs()).to.equal(true);
    setHidden(true);
    const whileHidden = await runs();
    setHidden(false);
    expect([whileHidden, await runs()]).to.eql([false, true]);
    element.paused = true;
    expect(await runs()).to.equal(false);
    expect(getComputedStyle(find(element, '[part~=board]')).visibility).to.equal('hidden');
    button(element, 'Resume').scrollIntoView({ block: 'center' });
    await click(button(element, 'Resume'));
    expect(await runs()).to.equal(true);
  });

  it('undoes by button and by key, and offers a way back from starting again', async () => {
    const element = await open();
    playAll(element, solution.slice(0, 2));
    const { position } = element;
    await element.updateComplete;
    button(element, 'Undo').scrollIntoView({ block: 'nearest' });
    await click(button(element, 'Undo'));
    expect(element.moves).to.have.length(1);
    button(element, 'Undo').focus();
    await press('Control+y');
    expect(element.position).to.eql(position);
    await choose(element, 'Start again');
    expect(element.moves).to.eql([]);
    await click(await until(() => button(element, 'Back to your game')));
    expect([element.position, element.moves.length]).to.eql([position, 2]);
  });

  it('restricts the reader, never a script', async () => {
    const element = await open('readonly no-hints');
    expect(element.shadowRoot.querySelectorAll('.toolbar button')).to.have.length(0);
    expect(element.move(await element.hint())).to.equal(true);
    element.readOnly = false;
    await element.updateComplete;
    expect([!!button(element, 'Undo'), !!button(element, 'Hint')]).to.eql([true, false]);
    element.noControls = true;
    await element.updateComplete;
    expect(find(element, '[part=toolbar]')).to.equal(null);
  });
});
