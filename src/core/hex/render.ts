import { PAGE_WIDTH, PAPER, path, row, scaled, type Drawing } from '../export/drawing.js';
import { captioned, label } from '../export/lettering.js';
import { withMoves, type Renderer } from '../export/print.js';
import type { Point } from '../game/puzzle.js';
import { cellsOf, rowCount, rowLength } from './geometry.js';
import { slideOf, solvedPosition, tileCount } from './position.js';
import { apply } from './rules.js';
import type { HexMove, HexPosition, HexRules } from './types.js';

const CELL_MM = 14;
const ROW_HEIGHT = Math.sqrt(3) / 2;
/** From the outermost cells' centres to the edge of the tray, in cells. */
const RIM = 0.68;
const TRAY = '#d4d4d4';
const ARROWS = '↗→↘↙←↖';
/** Beyond this many tiles, the goal is told rather than shown. */
const MOST_TILES_WITH_GOAL = 100;

/** Tiles are packed and point up with corners; without, they are smaller and lie flat. */
function hexagon([x, y]: Point, corners: boolean): string {
  const radius = corners ? 0.54 : 0.48;
  const tips = [0, 1, 2, 3, 4, 5].map((tip) => {
    const angle = ((tip + (corners ? 0.5 : 0)) * Math.PI) / 3;
    return `${x + radius * Math.cos(angle)} ${y + radius * Math.sin(angle)}`;
  });
  return `M${tips.join('L')}z`;
}

function drawBoard(position: HexPosition): Drawing {
  const { sizeX, sizeY, corners, tiles } = position;
  const centres = cellsOf(position).map(({ x, row }): Point => [
    RIM + x / 2,
    RIM + row * ROW_HEIGHT,
  ]);
  const width = rowLength(position, sizeY - 1) - 1 + 2 * RIM;
  const height = (rowCount(position) - 1) * ROW_HEIGHT + 2 * RIM;
  const [first, last] = [centres[0]!, centres.at(-1)!];
  const tray = [
    first,
    centres[sizeX - 1],
    [width - RIM, height / 2],
    last,
    centres.at(-sizeX),
    [RIM, height / 2],
  ];
  const size = Math.min(0.42, 1.15 / `${tileCount(position)}`.length);
  const markup = [
    path(`M${tray.join('L')}z`, TRAY, 2 * RIM, {
      stroke: TRAY,
      'stroke-linejoin': 'round',
      'stroke-linecap': 'round',
    }),
    path(
      centres.map((centre, cell) => (tiles[cell]! > 0 ? hexagon(centre, corners) : '')).join(''),
      PAPER,
      0.025,
      { 'stroke-linejoin': 'round' },
    ),
    centres
      .map(([x, y], cell) =>
        tiles[cell]! > 0 ? label(`${tiles[cell]}`, x, y, { size, bold: true }) : '',
      )
      .join(''),
  ];
  return { width, height, markup: markup.join('\n') };
}

/** Each move as its tile and the way that it goes. */
const nameMoves = (position: HexPosition, moves: readonly HexMove[]): string[] =>
  moves.map((move) => {
    const tile = position.tiles[slideOf(position, move.direction)![0]];
    position = apply(position, move)!;
    return `${tile}${ARROWS[move.direction]}`;
  });

export const render: Renderer<HexRules> = (_, { position, solution }) => {
  const board = drawBoard(solution?.position ?? position);
  const showsGoal = !solution && tileCount(position) <= MOST_TILES_WITH_GOAL;
  const cell = Math.min(CELL_MM, PAGE_WIDTH / board.width / (showsGoal ? 1.6 : 1));
  const main = scaled(board, cell);
  if (solution) {
    const { moves } = solution;
    return { drawing: withMoves(main, moves.length, () => nameMoves(position, moves)) };
  }
  const goal =
    showsGoal && captioned('Goal', scaled(drawBoard(solvedPosition(position)), cell / 2));
  return {
    drawing: goal ? row([captioned('Start', main), goal], cell / 2) : main,
    instructions: `Slide the tiles until they are in order, row by row.${
      position.corners ? ' Only a tile that touches both spaces can move.' : ''
    }`,
  };
};
