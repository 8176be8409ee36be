import type { Point } from '../../core/game/puzzle.js';
import { blocksOf, type Blocks } from '../../core/slider/blocks.js';
import type { SliderRules } from '../../core/slider/types.js';
import type { Art } from './art.js';
import { boxAround, within, type Box } from './geometry.js';

interface Piece {
  readonly element: HTMLElement;
  /** Moves the block's first cell, and only touches the page if that changes something. */
  place(at: Point | undefined): void;
}

/** A puzzle's blocks as elements. They are made once, as a template would go through thousands on each move. */
export class Pieces {
  readonly shapes: Blocks;
  readonly box: Box;
  readonly layer = document.createElement('div');
  readonly #pieces = new Map<number, Piece>();

  constructor({ start, board }: SliderRules, art: Art) {
    this.shapes = blocksOf(start.grid);
    this.box = [0, 0, board.width, board.height];
    for (const [block, cells] of this.shapes) {
      const [left, , width, height] = boxAround(cells);
      const indent = cells[0]![0] - left;
      const element = this.layer.appendChild(document.createElement('div'));
      let shown = '';
      element.className = 'piece';
      element.part = 'piece';
      element.dataset.block = `${block}`;
      element.style.cssText = `${within([0, 0, width, height], this.box)}--_indent:${(indent / width) * 100}%`;
      element.append(art.face(block, cells));
      const place = (at: Point | undefined): void => {
        const now = at
          ? `translate(${((at[0] - indent) / width) * 100}%,${(at[1] / height) * 100}%)`
          : '';
        if (now === shown) return;
        element.classList.toggle('absent', !at);
        element.style.transform = (shown = now) || element.style.transform;
      };
      this.#pieces.set(block, { element, place });
    }
  }

  element(block: number): HTMLElement {
    return this.#pieces.get(block)!.element;
  }

  /** Puts each block's first cell where `placeOf` says. A block with no place fades. */
  show(placeOf: (block: number) => Point | undefined): void {
    for (const [block, { place }] of this.#pieces) place(placeOf(block));
  }
}
