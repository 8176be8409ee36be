import { html } from 'lit';
import type { Point } from '../../../src/core/game/puzzle.js';
import { PIECE_COLORS } from '../../../src/core/polyomino/palette.js';
import { blocksOf, FIXED } from '../../../src/core/slider/blocks.js';
import type { Grid } from '../../../src/core/slider/types.js';
import { cellGrid, type CellLook } from '../parts/cell-grid.js';
import { chips, select, type Options } from '../parts/fields.js';
import type { Desk } from '../state/draft.js';
import { dropGoal, paintStart, placeGoal, sizeOf, unusedBlock } from './board.js';
import type { SliderForm } from './form.js';

type Brush = 'new' | 'extend' | 'fixed' | 'erase';

const BRUSHES: Options<Brush> = [
  ['new', 'New block'],
  ['extend', 'Pick or extend'],
  ['fixed', 'Fixed square'],
  ['erase', 'Erase'],
];

let brush: Brush = 'new';
/** The block that was painted or picked last. */
let chosen = 1;

function lookAt(grid: Grid, start: Grid, [x, y]: Point, empty: string): CellLook {
  const block = grid[y]![x]!;
  if (start[y]![x] === FIXED) return { label: 'Fixed', classes: 'fixed' };
  if (!block) return { label: empty };
  const joins = Object.entries({
    left: grid[y]![x - 1],
    right: grid[y]![x + 1],
    up: grid[y - 1]?.[x],
    down: grid[y + 1]?.[x],
  }).flatMap(([side, other]) => (other === block ? [`joins-${side}`] : []));
  return {
    label: `Block ${block}`,
    content: block,
    color: PIECE_COLORS[(block - 1) % PIECE_COLORS.length],
    classes: ['block', ...joins, block === chosen ? 'chosen' : ''].join(' '),
  };
}

function pressStart(
  { draft: { form }, change, redraw }: Desk<SliderForm>,
  cell: Point,
  first: boolean,
): void {
  const under = form.start[cell[1]]![cell[0]]!;
  if (first && brush === 'new') chosen = unusedBlock(form);
  if (first && brush === 'extend' && under > 0) chosen = under;
  const block = { new: chosen, extend: chosen, fixed: FIXED, erase: 0 }[brush];
  if (block === under) redraw();
  else change(paintStart(form, cell, block));
}

function pressGoal(desk: Desk<SliderForm>, cell: Point, first: boolean): void {
  const { form } = desk.draft;
  const under = form.goal[cell[1]]![cell[0]]!;
  if (brush === 'fixed') pressStart(desk, cell, first);
  else if (brush === 'erase' || (first && under === chosen)) desk.change(dropGoal(form, under));
  else desk.change(placeGoal(form, cell, chosen));
}

/** The start and the goal side by side, with the brushes for both. */
export function renderPainter(desk: Desk<SliderForm>): unknown {
  const { form } = desk.draft;
  const [width, height] = sizeOf(form);
  const blocks = [...blocksOf(form.start).keys()];
  if (!blocks.includes(chosen)) chosen = blocks[0] ?? 1;
  const grid = (label: string, shown: Grid, empty: string, press: typeof pressStart): unknown =>
    cellGrid({
      label,
      width,
      height,
      paints: true,
      look: (cell) => lookAt(shown, form.start, cell, empty),
      press: (cell, first) => press(desk, cell, first),
    });
  const options = blocks.map((block) => [block, `Block ${block}`] as const);
  return html`${chips('Brush', brush, BRUSHES, (value) => ((brush = value), desk.redraw()))}
    <div class="pair">
      <div>
        <h4>Start</h4>
        ${grid('Start', form.start, 'Empty', pressStart)}
        <p class="hint">Drag across squares to paint one block.</p>
      </div>
      <div>
        <h4>Goal</h4>
        ${grid('Goal', form.goal, 'Anything', pressGoal)}
        ${
          blocks.length
            ? select(
                'Click where this must end',
                chosen,
                options,
                (block) => ((chosen = block), desk.redraw()),
              )
            : ''
        }
      </div>
    </div>`;
}
