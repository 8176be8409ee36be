import fc from 'fast-check';
import { expect, it } from 'vitest';
import { outlinePath } from './outline.js';

const loops = (path) =>
  path
    .split('Z')
    .filter(Boolean)
    .map((loop) => [...loop.matchAll(/Q(\S+) (\S+)/g)].map(([, x, y]) => [+x, +y]));

it('encloses exactly the cells, with holes and separate parts', () => {
  const cells = fc.uniqueArray(fc.tuple(fc.nat(4), fc.nat(4)), {
    selector: String,
    size: 'medium',
  });
  fc.assert(
    fc.property(cells, (cells) => {
      const twiceTheArea = loops(outlinePath(cells))
        .flatMap((loop) => loop.map(([x, y], i) => loop.at(i - 1)[0] * y - x * loop.at(i - 1)[1]))
        .reduce((sum, term) => sum + term, 0);
      expect(twiceTheArea).toBe(2 * cells.length);
    }),
  );
});

it('draws inside the edge, also in an inner corner', () => {
  const [corners] = loops(
    outlinePath(
      [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
      0.1,
    ),
  );
  expect(corners.join(' ')).toBe('0.9,0.1 0.9,1.1 1.9,1.1 1.9,1.9 0.1,1.9 0.1,0.1');
});
