import type { Point } from '../../core/game/puzzle.js';
import { cellsOf } from '../../core/hex/geometry.js';
import type { HexPosition } from '../../core/hex/types.js';
import { animate } from '../base/motion.js';
import { centreOf, hexagon } from './picture.js';

/** Past this many changed cells, as on a large shuffle, tiles appear without travelling. */
const MOST_ANIMATED = 70;

export const translate = ([x, y]: Point): string => `translate(${x}px,${y}px)`;

function add(
  parent: Element | undefined,
  tag: string,
  attributes: Record<string, unknown>,
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const name in attributes) element.setAttribute(name, `${attributes[name]}`);
  parent?.append(element);
  return element;
}

/**
 * The cells of one size and mode, drawn by hand: a template would visit all 2,611 of the largest
 * board on every move. A cell at rest has no transform, each of which costs time in every frame.
 */
export class Tiles {
  readonly root = add(undefined, 'g', { role: 'rowgroup' });
  readonly nodes: SVGElement[];
  #position: HexPosition;
  #marks = new Map<number, string>();
  #painted = false;
  /** The cells that a drag has displaced, and how far. */
  #dragged: readonly number[] = [];
  #offset: Point = [0, 0];
  /** A copy of a lone dragged tile, as SVG has no other way to draw it above the later rows. */
  #lifted?: SVGElement;

  constructor(position: HexPosition) {
    const outline = hexagon(position, 0);
    let row: Element;
    this.#position = position;
    this.nodes = cellsOf(position).map(({ place }, cell) => {
      const [x, y] = centreOf(position, cell);
      if (!place) row = add(this.root, 'g', { role: 'row' });
      const node = add(row, 'g', { role: 'gridcell', id: `cell${cell}` });
      add(node, 'path', { d: `M${x} ${y}${outline}` });
      add(node, 'text', { x, y, dy: '.36em' });
      return node;
    });
  }

  /** Redraws the cells whose tile or mark has changed, and lets tiles travel there. */
  paint(position: HexPosition, marks: Map<number, string>, name: (cell: number) => string): void {
    const before = this.#position.tiles;
    const moved: number[] = [];
    position.tiles.forEach((tile, cell) => {
      const mark = marks.get(cell);
      if (tile !== before[cell]) moved.push(cell);
      else if (this.#painted && mark === this.#marks.get(cell)) return;
      const node = this.nodes[cell]!;
      const kind = tile < 1 ? 'space' : tile === cell + 1 ? 'tile home' : 'tile';
      node.setAttribute('class', `${kind} ${mark ?? ''}`);
      node.setAttribute('part', tile < 1 ? 'cell' : 'piece');
      node.setAttribute('aria-label', name(cell));
      node.lastChild!.textContent = tile < 1 ? '' : `${tile}`;
    });
    if (moved.length) this.settle(position, moved.length > MOST_ANIMATED ? [] : moved);
    this.#position = position;
    this.#marks = marks;
    this.#painted = true;
  }

  drag(cells: readonly number[], offset: Point): void {
    let nodes = cells.map((cell) => this.nodes[cell]!);
    if (this.#position.corners) {
      if (!this.#lifted) {
        this.#lifted = add(undefined, 'g', { class: 'tile picked lifted', part: 'piece' });
        this.#lifted.append(...nodes[0]!.cloneNode(true).childNodes);
        this.root.after(this.#lifted);
        nodes[0]!.style.opacity = '0';
      }
      nodes = [this.#lifted];
    }
    for (const node of nodes) node.style.transform = translate((this.#offset = offset));
    this.#dragged = cells;
  }

  /** Ends any drag, and lets the tiles now in `cells` travel from where they were last seen. */
  settle(position = this.#position, cells = this.#dragged): void {
    for (const cell of this.#dragged) this.nodes[cell]!.removeAttribute('style');
    for (const cell of cells) {
      const tile = position.tiles[cell]!;
      const from = this.#position.tiles.indexOf(tile);
      const [fromX, fromY] = centreOf(position, from);
      const [x, y] = centreOf(position, cell);
      const [dx, dy] = this.#dragged.includes(from) ? this.#offset : [0, 0];
      const transform = [translate([fromX + dx - x, fromY + dy - y]), 'none'];
      if (tile > 0) animate(this.nodes[cell], { transform });
    }
    this.#lifted?.remove();
    this.#lifted = undefined;
    this.#dragged = [];
  }
}
