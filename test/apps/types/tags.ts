import type {
  CrosswordPosition,
  HexMove,
  HexPuzzle,
  Move,
  PolyominoMove,
  PuzzleEventMap,
  PuzzSlider,
  SliderMove,
  Solution,
} from 'puzzle-elements';
import type { PuzzleError } from 'puzzle-elements/core';
import type { CrosswordScope } from 'puzzle-elements/swede-crossword';
import { is } from './equal.js';

const hex = document.createElement('hex-puzzle');
const slider = document.querySelector('puzz-slider')!;
const board = document.querySelector('polyomino-board')!;
const crossword = document.querySelector('swede-crossword')!;

is<PuzzSlider>()(slider);
is<Solution<SliderMove>>()(await slider.findSolution({ timeLimit: 1 }));
is<PolyominoMove | null>()(await board.hint());
is<number>()((await board.countTilings()).distinct);
is<CrosswordPosition | null>()(crossword.position);
is<[x: number, y: number][]>()(crossword.check('word' as CrosswordScope, { x: 1, y: 0 }));
is<PuzzleError | null>()(hex.error);

hex.addEventListener('puzzle-move', function ({ detail }) {
  is<HexMove>()(detail.move);
  is<HexPuzzle>()(this);
});
hex.addEventListener('keydown', (event) => is<KeyboardEvent>()(event));
hex.addEventListener('their-own', (event) => is<Event>()(event));
const onMove = (event: PuzzleEventMap<HexMove>['puzzle-move']) => event.detail;
hex.addEventListener('puzzle-move', onMove, { once: true });
hex.removeEventListener('puzzle-move', onMove);
crossword.addEventListener('puzzle-fill', ({ detail }) => is<string>()(detail.solutionWord));
document.body.addEventListener('puzzle-move', ({ detail }) => is<Move>()(detail.move));
document
  .querySelector('.any')!
  .addEventListener('puzzle-error', ({ detail }) => is<string>()(detail.message));
document.addEventListener('puzzle-solve', ({ detail }) => is<boolean>()(detail.assisted));
window.addEventListener('puzzle-fill', ({ detail }) => is<string>()(detail.solutionWord));
document.body.append(hex satisfies HTMLElement);

// @ts-expect-error: another tag's move.
slider.move({ direction: 1 });
// @ts-expect-error: another tag's move.
slider.addEventListener('puzzle-move', onMove);
// @ts-expect-error: read-only.
hex.solved = true;
// @ts-expect-error: internal.
hex.session;
