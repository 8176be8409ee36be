import { html } from 'lit';
import { outlinePath } from '../../../src/core/game/outline.js';
import { plural } from '../../../src/core/game/plural.js';
import { bounds, placeAt } from '../../../src/core/polyomino/shape.js';
import type { PolyominoRules } from '../../../src/core/polyomino/types.js';
import { cellGrid } from '../parts/cell-grid.js';
import { button, checkbox, numberField } from '../parts/fields.js';
import type { Desk, Maker } from '../state/draft.js';
import { colorOf, figureOf, formOf, recut, writeForm, type PolyominoForm } from './form.js';
import { drawn, has, STOCK, withCell, type Shape } from './shapes.js';

const SHEET_SIDES = [3, 20] as const;
const PAD_SIDE = 6;
const BOAT = '/....#/...##/..###/.####/########/.######';

/** The piece that is being drawn. */
let sketch: Shape = [];
/** A stroke that starts on a painted square erases. */
let strokePaints = true;

const paintGrid = (
  label: string,
  [width, height]: [number, number],
  get: () => Shape,
  set: (shape: Shape) => void,
): unknown => {
  const painted = new Set(get().map(String));
  return cellGrid({
    label,
    width,
    height,
    paints: true,
    look: (cell) =>
      painted.has(`${cell}`) ? { label: 'Painted', classes: 'painted' } : { label: 'Empty' },
    press(cell, first) {
      if (first) strokePaints = !has(get(), cell);
      set(withCell(get(), cell, strokePaints));
    },
  });
};

function pieceButton(label: string, shape: Shape, color: string, run: () => void): unknown {
  const cells = placeAt(shape);
  const [, , width, height] = bounds(cells);
  const side = Math.max(width, height, 4);
  return html`<button type="button" class="piece" aria-label=${label} title=${label} @click=${run}>
    <svg viewBox="${(width - side) / 2} ${(height - side) / 2} ${side} ${side}" aria-hidden="true">
      <path d=${outlinePath(cells, 0.03, 0.15)} fill=${color} />
    </svg>
  </button>`;
}

function renderFigure(desk: Desk<PolyominoForm>): unknown {
  const { width, height } = desk.draft.form;
  const reshape = (changes: Partial<PolyominoForm>): void =>
    desk.change(recut({ ...desk.draft.form, ...changes }));
  return html`<h3>The figure <small>Drag to paint it. Start on a square to erase.</small></h3>
    <div class="beside">
      ${paintGrid(
        'Figure',
        [width, height],
        () => desk.draft.form.figure,
        (figure) => reshape({ figure }),
      )}
      <div class="row">
        ${numberField('Across', width, SHEET_SIDES, (width) => reshape({ width }))}
        ${numberField('Down', height, SHEET_SIDES, (height) => reshape({ height }))}
        ${button('Clear', () => reshape({ figure: [] }))}
      </div>
    </div>`;
}

function renderPieces({ draft: { form }, change, redraw }: Desk<PolyominoForm>): unknown {
  const choose = (pieces: PolyominoForm['pieces']): void => change({ pieces, autoCut: false });
  const add = (cells: Shape): void => choose([...form.pieces, { cells }]);
  const setSketch = (shape: Shape): void => {
    sketch = shape;
    redraw();
  };
  const addSketch = (): void => {
    if (sketch.length) add(placeAt(sketch));
    setSketch([]);
  };
  const cutUp = (): void => change(recut({ ...form, autoCut: true }));
  // A calendar leaves its date open, and no one cut would fit every day.
  const dates = [form.design?.day, form.design?.month].filter(Boolean).length;
  const area = form.pieces.reduce((sum, { cells }) => sum + cells.length, 0);
  const own = form.pieces.map((piece, i) =>
    pieceButton(
      `Remove piece ${i + 1}, of ${plural(piece.cells.length, 'square')}`,
      piece.cells,
      colorOf(piece, i),
      () => choose(form.pieces.filter((other) => other !== piece)),
    ),
  );
  const stock = Object.entries(STOCK).map(([name, shape]) =>
    pieceButton(`Add the ${name}`, shape, 'currentColor', () => add(shape)),
  );
  return html`<h3>
      The pieces
      <small
        >${plural(area, 'square')} for a figure of ${figureOf(form).length - dates}. Click one to
        remove it.</small
      >
    </h3>
    <div class="pieces">${own}</div>
    <div class="row">
      ${dates ? '' : button(form.autoCut ? 'Cut it another way' : 'Cut the figure for me', cutUp)}
      ${button('Remove all', () => choose([]))}
      ${checkbox('Some may be left over', form.spares, (spares) => change({ spares }))}
    </div>
    <h3>Add a piece <small>Choose one, or draw your own.</small></h3>
    <div class="adding">
      <div class="pieces stock">${stock}</div>
      <div class="pad">
        ${paintGrid('Your own piece', [PAD_SIDE, PAD_SIDE], () => sketch, setSketch)}
        ${button('Add this piece', addSketch)}
      </div>
    </div>`;
}

export const polyomino: Maker<PolyominoForm> = {
  name: 'Polyominoes',
  from: 'from a figure you paint',
  icon: 'M3 3h18v18H3zM9 3v6H3M9 9v6h6V9h6M15 15v6',
  fresh: () =>
    recut({ width: 8, height: 8, figure: drawn(BOAT), pieces: [], autoCut: true, spares: false }),
  build: ({ form }) => ({ text: writeForm(form) }),
  adopt: (rules) => formOf((rules as PolyominoRules).design),
  extension: () => 'conf',
  render: (desk) => html`${renderFigure(desk)}${renderPieces(desk)}`,
};
