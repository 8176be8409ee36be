// Dragging, choosing a block and a target, exploring, and looking at the goal. Loaded when the reader first turns to the board.
import type { Point } from '../../core/game/puzzle.js';
import { cellsOf, STEPS } from '../../core/slider/blocks.js';
import type { Direction } from '../../core/slider/types.js';
import type { Drag } from './drag.js';
import type { Pieces } from './pieces.js';
import type { PuzzSlider } from './puzz-slider.component.js';
import { route } from './route.js';
import { contentWord } from './words.js';

export { startDrag } from './drag.js';
export { renderMarks, showGoal } from './marks.js';

function announceSquare(host: PuzzSlider, [x, y]: Point): void {
  const goal = host.rules.board.goal[y]![x];
  const block = contentWord(host, host.position!.grid[y]![x]!);
  const values = { row: y + 1, column: x + 1, block, goal };
  host.announce(
    goal
      ? host.t('slider.goalSquare', 'Row {row}, column {column}: {block}. Goal: {goal}.', values)
      : host.t('slider.square', 'Row {row}, column {column}: {block}.', values),
  );
}

/** The second tap: takes the selected block to an empty square. */
function sendTo(host: PuzzSlider, [x, y]: Point): void {
  const { input, pieces, rules, position } = host;
  const { selected: block, choosing, beforeGuess } = input;
  if (!block || !choosing || position!.grid[y]?.[x] !== 0) return input.select(0);
  const path = route(beforeGuess ?? position!.grid, pieces.shapes, block, rules.board.mode, [x, y]);
  // A double click lands on the square that the block has just left.
  if (beforeGuess?.[y]![x] === block) return input.select(block);
  if (beforeGuess && path[0] === input.lastWay(block)) {
    input.play(block, path.slice(1), true);
  } else {
    if (beforeGuess && path[0]) host.undo();
    input.play(block, path[0] ? path : [undefined]);
  }
  input.select(block);
}

/** Ends a pointer's gesture: a drag, a tap on a square with no block, or one that has come to nothing. */
export function release(
  host: PuzzSlider,
  pieces: Pieces,
  block: number,
  outcome: Drag | Point | false,
): void {
  pieces.elements.get(block)?.classList.remove('held');
  host.requestUpdate();
  if (!outcome) return;
  if (!('drop' in outcome)) return sendTo(host, outcome);
  host.input.play(block, outcome.drop());
  host.input.select(block);
}

export function peek(host: PuzzSlider): void {
  host.input.peeking = !host.input.peeking;
  host.announce(host.prompt());
}

/** The keys that do not move a block by themselves. */
export function choose(host: PuzzSlider, key: string, direction?: Direction): void {
  const { input, pieces } = host;
  const { grid } = host.position!;
  const { selected, oneGap } = input;
  if (key === 'g' || (key === 'escape' && input.peeking)) return peek(host);
  // The cursor leaves a selected block from its first square.
  const [x, y] = selected ? cellsOf(grid, pieces.shapes, selected)[0]! : (input.cursor ?? [0, 0]);
  const [dx, dy] = direction ? STEPS[direction] : [0, 0];
  const block = grid[y]![x]!;
  const acts = !direction && key !== 'escape' && block > 0;
  input.cursor = grid[y + dy]?.[x + dx] === undefined ? [x, y] : [x + dx, y + dy];
  if (acts && oneGap) {
    input.click(block);
    input.select(0, true);
  } else if (acts && !selected) {
    input.select(block, true);
    host.announce(
      host.t('slider.picked', 'Block {block} selected. Arrow keys move it.', { block }),
    );
  } else {
    input.select(0, true);
    announceSquare(host, input.cursor);
  }
}
