import { centre, mount, SAMPLES } from '../../../../test/support/elements.js';

/** A 3×2 board with its bottom right cell barred, a corner piece and a domino. */
export const SMALL = `[General]
GridSize=30
PossibleSolutions=2
[Board]
Polygon="0,0 | 3,0 | 3,2 | 0,2 | 0,0"
[Block1]
Polygon="0,0 | 2,0 | 2,1 | 1,1 | 1,2 | 0,2 | 0,0"
Color="#3465A4"
StartPos="-4,0"
[Block2]
Polygon="0,0 | 2,0 | 2,1 | 0,1 | 0,0"
StartPos="5,0"
[Barrier1]
Polygon="0,0 | 1,0 | 1,1 | 0,1 | 0,0"
StartPos="2,1"
`;

export const small = (attributes = '', source = SMALL) =>
  mount(`<div style="width:700px"><polyomino-board ${attributes}></polyomino-board></div>`, {
    source,
  });

export const sample = (name, width, attributes = '') =>
  mount(
    `<div style="width:${width}px"><polyomino-board src="${SAMPLES}/polyomino/${name}.conf" ${attributes}></polyomino-board></div>`,
  );

export const cellsOf = (board, id) => board.position.pieces.find((piece) => piece.id === id).cells;
export const placeOf = (board, id) => cellsOf(board, id).join(' ');
export const at = (board, x, y) => centre(board.cellRect(x, y));

/** The middle of a piece's first cell, wherever it is shown. */
export const onPiece = (board, id) => at(board, ...(cellsOf(board, id)[0] as [number, number]));
