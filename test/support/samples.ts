/** One of our own puzzles for each tag, as `serve` offers them. They lie in demo/public. */
export const SAMPLES = {
  'puzz-slider': '/puzzles/slider/balloons.puzzle',
  'hex-puzzle': '/puzzles/hex/head-start.log',
  'polyomino-board': '/puzzles/polyomino/starter.conf',
  'swede-crossword': '/puzzles/crossword/starter.tpz',
};
