import { svg } from 'lit';
import { outlinePath } from '../../core/game/outline.js';
import { DEFAULT_BACKGROUND } from '../../core/polyomino/color.js';

import { bounds, FLIP, placeAt, TURN_RIGHT } from '../../core/polyomino/shape.js';
import type { Figure, PlacedPiece, PolyominoRules } from '../../core/polyomino/types.js';
import { animate, nudge } from '../base/motion.js';
import { drawLabels } from './calendar-labels.js';
import { gripOf, isLegal } from './hand.js';
import type { Frame } from './layout.js';
import { landing } from './pointer-input.js';
import type { PolyominoBoard as Tag } from './polyomino-board.component.js';
import { isLoose, type Cells } from './table.js';

const rounded = (cells: Cells): string => outlinePath(cells, 0.045, 0.17);

const squares = (cells: Cells, inset = 0, side = 1 - 2 * inset): string =>
  cells.map(([x, y]) => `M${x + inset} ${y + inset}h${side}v${side}h-${side}z`).join('');

/** Colours reach the style sheet as properties, so that themes and forced colours still win. */
const paint = ({ color, borderColor }: Partial<Figure>): string =>
  `--_fill:${color ?? 'initial'};--_edge:${borderColor ?? 'initial'}`;

/** Remembers what is drawn for an immutable value. */
function cached<Key extends object>(draw: (key: Key) => unknown): (key: Key) => unknown {
  const drawn = new WeakMap<Key, unknown>();
  return (key) => drawn.get(key) ?? drawn.set(key, draw(key)).get(key);
}

const drawBoard = cached(({ design, board: { free } }: PolyominoRules) => {
  const { color, borderColor, gridColor, barriers = [], freestyle } = design;
  return svg`${barriers.map(
    (barrier) =>
      barrier.color &&
      svg`<path class="barrier" .style=${paint(barrier)} d=${outlinePath(barrier.cells)} />`,
  )}${
    freestyle
      ? ''
      : svg`<path class="cells" part="cell" d=${squares(free)}
          .style=${paint({ color: color === '#ffffff' ? undefined : color, borderColor: gridColor })} />
        <path class="rim" .style=${paint({ borderColor })} d=${outlinePath(free)} />`
  }`;
});

const drawShape = cached(
  (cells: Cells) =>
    svg`<path class="body" d=${rounded(placeAt(cells))} /><path class="studs" d=${squares(placeAt(cells), 0.25)} />`,
);

const isStowed = (tag: Tag, piece: PlacedPiece): boolean =>
  !!tag.layout.slots &&
  !(piece === tag.hand && tag.hand.lifted) &&
  isLoose(tag.rules.board, piece.cells);

/** Where a piece's cells are drawn: under the pointer, in its slot of the tray, or as the board's. */
export function frameOf(tag: Tag, piece: PlacedPiece): Frame {
  const { hand, layout } = tag;
  if (piece === hand && hand.pointer) {
    const scale = layout.frame[2];
    const [x, y] = hand.pointer.map(
      (at, i) => at - (gripOf(hand)[i]! + 0.5 + hand.offset[i]!) * scale,
    );
    return [x!, y!, scale];
  }
  if (!isStowed(tag, piece)) return layout.frame;
  const [x, y, scale] = layout.slots![tag.pieces.findIndex(({ id }) => id === piece.id)]!;
  const [left, top, right, bottom] = bounds(piece.cells);
  return [x - ((left + right) / 2) * scale, y - ((top + bottom) / 2) * scale, scale];
}

export function draw(tag: Tag): unknown {
  const { hand, hinted, rules, layout, pieces, cursor } = tag;
  const { design } = rules;
  const { size, zone, frame, slots } = layout;
  // Steps of the golden angle give pieces without a colour different hues.
  const lookOf = (id: number): string => {
    const { color = `hsl(${id * 137.5} 55% 58%)`, borderColor } = design.pieces.find(
      (piece) => piece.id === id,
    )!;
    return paint({ color: `var(--puzzle-piece,${color})`, borderColor });
  };
  const drawPiece = (piece: PlacedPiece): unknown => {
    const held = piece === hand;
    const [x, y] = held ? gripOf(hand) : [0, 0];
    const [left, top] = bounds(piece.cells);
    const state = !held
      ? piece.id === hinted?.piece
        ? 'held'
        : ''
      : !hand.lifted
        ? 'held'
        : hand.pointer
          ? 'lifted'
          : isLegal(tag, hand.cells)
            ? 'held lifted'
            : 'held lifted wrong';
    // A lifted piece leaves its own nodes in place, unseen: a finger may be down on them.
    const shown = held || piece.id !== hand?.id;
    return svg`<g data-piece=${shown && piece.id}><g part="piece" class="piece ${state}" .style=${lookOf(piece.id)}>
      ${drawShape(piece.cells)}<circle r=${held && !hand.pointer ? 0.15 : 0} cx=${x - left + 0.5} cy=${y - top + 0.5} /></g></g>`;
  };
  const ghost = (name: string, id: number, cells: Cells): unknown =>
    svg`<path class=${name} .style=${lookOf(id)} d=${rounded(cells)} />`;
  const onBoard = `translate(${frame[0]} ${frame[1]}) scale(${frame[2]})`;
  // The tray hides what of the board and its pieces reaches under it.
  // Each piece keeps its own nodes, so that taking one does not redraw all the others.
  const drawLayer = (stowed: boolean): unknown =>
    pieces.map((own) => {
      const piece = own.id === hand?.id && !hand.lifted ? hand : own;
      return isStowed(tag, piece) === stowed ? drawPiece(piece) : '';
    });
  const [trayX, trayY] = zone.map((side, i) => (side < size[i]! ? side : 0));
  return svg`<svg width=${zone[0]} height=${zone[1]}>
      <rect class="table ${design.freestyle ? 'cells' : ''}" width="100%" height="100%"
        .style=${paint(design.background === DEFAULT_BACKGROUND ? {} : { color: design.background })} />
      <g transform=${onBoard}>${drawBoard(rules)}${drawLabels(tag)}
        <g class="landing">${hand?.pointer && ghost('preview', hand.id, placeAt(hand.cells))}</g></g>
      ${drawLayer(false)}
      <g transform=${onBoard}>
        ${hinted && !isStowed(tag, { id: 0, cells: hinted.cells }) ? ghost('preview hint', hinted.piece, hinted.cells) : ''}
        <path class="cursor" d=${hand ? '' : squares([cursor], 0.08)} />
      </g>
    </svg>
    <rect class="tray" part="tray" x=${trayX!} y=${trayY!} width=${slots ? size[0] - trayX! : 0} height=${size[1] - trayY!} />
    ${drawLayer(true)}${hand?.lifted ? drawPiece(hand) : ''}`;
}

/** Gives each piece and the preview their transforms, and with `glide` shows how they got there. */
export function placePieces(tag: Tag, glide?: boolean): void {
  const { hand, effect, placed } = tag;
  const place = hand && landing(tag);
  tag.picture!.querySelector<SVGElement>('.landing')!.style.transform = place
    ? `translate(${bounds(place).slice(0, 2).join('px,')}px)`
    : 'scale(0)';
  for (const piece of hand?.pointer && !glide ? [hand] : tag.stack) {
    const node = tag.picture!.querySelector<SVGElement>(`[data-piece="${piece.id}"]`)!;
    const [x, y, scale] = frameOf(tag, piece);
    const [left, top, right, bottom] = bounds(piece.cells);
    const from = placed.get(piece.id);
    const to = `translate(${x + left * scale}px,${y + top * scale}px) scale(${scale})`;
    const [id, symmetry] = (glide && effect) || [];
    placed.set(piece.id, (node.style.transform = to));
    if (id === piece.id && symmetry && piece === hand) {
      const pivot = isStowed(tag, piece)
        ? [(right + left) / 2, (bottom + top) / 2]
        : gripOf(hand).map((at) => at + 0.5);
      const origin = `${pivot[0]! - left}px ${pivot[1]! - top}px`;
      const before =
        symmetry === FLIP ? 'scaleX(-1)' : `rotate(${symmetry === TURN_RIGHT ? -90 : 90}deg)`;
      animate(node.firstElementChild, {
        transform: [before, 'none'],
        transformOrigin: [origin, origin],
      });
    } else if (glide) {
      if (id === piece.id) nudge(node.firstElementChild, 0.15);
      if (from && from !== to && !(piece === hand && hand.pointer))
        animate(node, { transform: [from, to] });
    }
  }
  if (glide) tag.effect = undefined;
}
