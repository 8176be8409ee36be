import { expect } from 'chai';
import {
  button,
  click,
  mount,
  record,
  sleep,
  textOf,
  until,
} from '../../../../test/support/elements.js';
import { describeEachTag, playAll } from '../../../../test/support/tags.js';

/** Counts the searches that reach a worker. */
async function searchesDuring(work) {
  const { postMessage } = Worker.prototype;
  let searches = 0;
  Worker.prototype.postMessage = function (message) {
    searches += Object.values(message).includes('solve') ? 1 : 0;
    postMessage.call(this, message);
  };
  await work().finally(() => (Worker.prototype.postMessage = postMessage));
  return searches;
}

describeEachTag('solving', ({ open, solution }) => {
  it('finds a solution and changes nothing', async () => {
    const element = await open();
    const { status, moves } = await element.findSolution();
    expect([status, element.moves, element.assisted]).to.eql(['solved', [], false]);
    playAll(element, moves);
    expect([element.solved, await element.hint()]).to.eql([true, null]);
  });

  it('leads to the solution by hints, on one search', async () => {
    const element = await open();
    const solves = record(element, 'puzzle-solve');
    const searches = await searchesDuring(async () => {
      for (let left = 3 * solution.length; left && !element.solved; left--) {
        const { position } = element;
        const move = await element.hint();
        expect(element.position).to.equal(position);
        playAll(element, [move]);
      }
    });
    expect(solves.map(({ assisted }) => assisted)).to.eql([true]);
    expect(searches).to.equal(1);
  });

  it('plays a solution that the reader can pause, step and stop', async () => {
    const element = await open();
    const pause = () => element.updateComplete.then(() => button(element, 'Pause').click());
    element.addEventListener('puzzle-move', pause, { once: true });
    const playing = element.solve();
    (await until(() => button(element, 'Play'))).scrollIntoView({ block: 'nearest' });
    const played = element.moves.length;
    await sleep(400);
    await click(button(element, 'Step'));
    expect(element.moves).to.have.length(played + 1);
    await click(button(element, 'Stop'));
    expect([(await playing).status, element.solved, element.assisted]).to.eql([
      'solved',
      false,
      true,
    ]);
  });

  it('solves where workers are blocked', async () => {
    const { Worker } = window;
    window.Worker = function () {
      throw new DOMException('Blocked', 'SecurityError');
    } as any;
    const element = await open();
    const found = await element.findSolution().finally(() => (window.Worker = Worker));
    expect(found.status).to.equal('solved');
  });
});

describe('a long search', () => {
  const open = () => mount('<hex-puzzle size="30" seed="long"></hex-puzzle>');

  it('rejects with the reason of an abort', async () => {
    const control = new AbortController();
    const search = (await open()).findSolution({ signal: control.signal });
    setTimeout(() => control.abort('enough'), 30);
    expect(await search.catch((reason) => reason)).to.equal('enough');
  });

  it('says unknown when time runs out', async () => {
    const found = await (await open()).findSolution({ timeLimit: 1 });
    expect(found).to.eql({ status: 'unknown', moves: [], optimal: false });
  });

  it('ends when the tag is removed', async () => {
    const element = await open();
    await element.findSolution({ timeLimit: 1 });
    const playing = element.solve();
    await sleep(0);
    element.remove();
    expect((await playing).status).to.equal('unknown');
  });
});

it('plays a solution to its end', async () => {
  const element = await mount(
    '<polyomino-board src="/demo/public/puzzles/polyomino/starter.conf"></polyomino-board>',
  );
  const { moves } = await element.solve();
  expect([element.solved, element.moves]).to.eql([true, moves]);
});

it('says when there is no solution', async () => {
  const source =
    'corners: 1\nsizeX: 2\nsizeY: 2\nmoves: 0\n\nstartingPosition:\n2 1\n3 4 5\n-1 0\n';
  const element = await mount('<hex-puzzle></hex-puzzle>', { source });
  expect(await element.hint()).to.equal(null);
  await element.updateComplete;
  expect(textOf(element, '[part=message]')).to.contain('no solution');
});

for (const tag of ['hex-puzzle', 'puzz-slider']) {
  it(`gets a long solution for <${tag}> whole from the worker`, async () => {
    const element = await mount(`<${tag} size="10" seed="a" no-storage></${tag}>`);
    const { moves } = await element.findSolution({ timeLimit: 3000 });
    expect(moves.length).to.be.above(1000);
    playAll(element, moves);
    expect(element.solved).to.equal(true);
  });
}
