import 'puzzle-elements';

document.addEventListener('puzzle-solve', ({ detail }) => {
  document.querySelector('output')!.value = `Solved in ${detail.moveCount} moves`;
});
