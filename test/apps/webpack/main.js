import 'puzzle-elements/hex-puzzle';
import 'puzzle-elements/polyomino-board';
import 'puzzle-elements/puzz-slider';
import 'puzzle-elements/swede-crossword';

document.addEventListener('puzzle-solve', ({ detail }) => {
  document.querySelector('output')?.append(`Solved in ${detail.moveCount} moves`);
});
