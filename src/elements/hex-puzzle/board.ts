import { html, nothing, type TemplateResult } from 'lit';
import { cellsOf } from '../../core/hex/geometry.js';
import { freeCells, pushesFrom, type Push } from '../../core/hex/pushes.js';
import { packShape } from '../../core/hex/rules.js';
import type { HexPosition } from '../../core/hex/types.js';
import { animate, nudge } from '../base/motion.js';
import { holdTouch } from '../base/pointer.js';
import type { HexPuzzle } from './hex-puzzle.component.js';
import { centreOf, extentOf, hexagon, towards, trayPath } from './picture.js';
import { Pointer } from './pointer.js';
import { Tiles, translate } from './tiles.js';
import { nameDirection, nameSize } from './wording.js';

/** What the reader is doing on the board, whether by pointer or by key, and the picture of it. */
export class Board {
  tiles!: Tiles;
  cursor = 0;
  /** The cursor shows once keys have moved it. */
  usesKeys = false;
  /** With corners: the cell of the tile that waits for a space to be chosen. */
  picked?: number;
  /** Draws the hint; it comes with the solver. */
  renderHint?: (host: HexPuzzle) => unknown;
  readonly #host: HexPuzzle;
  readonly #pointer: Pointer;
  #position?: HexPosition;
  /** What `tiles` was made for. */
  #made = '';
  /** A tile that could not move, and its direction to the one space that it touches, or -1. */
  #refused?: [cell: number, direction: number];

  constructor(host: HexPuzzle) {
    this.#pointer = new Pointer(host, this);
    this.#host = host;
  }

  /** A tap or Enter on a cell. */
  choose(cell: number): void {
    const host = this.#host;
    const position = host.position!;
    const tile = position.tiles[cell]!;
    const { picked } = this;
    const [push] = pushesFrom(position, cell);
    this.pick();
    this.cursor = cell;
    if (tile < 1) {
      const entering = pushesFrom(position, picked ?? -1).find(({ space }) => space === cell);
      if (entering) this.push(entering);
      else host.announce(host.prompt());
    } else if (!push) this.#refuse(cell);
    else if (!position.corners) this.push(push);
    else if (cell !== picked) this.pick(cell);
  }

  /** Picks a tile up, or with none puts it down. */
  pick(cell?: number): void {
    const host = this.#host;
    this.picked = cell;
    this.#refused = host.notice = undefined;
    host.requestUpdate();
    if (cell !== undefined) host.announce(host.prompt());
  }

  push({ run, direction }: Push): void {
    this.#host.play(run.map(() => ({ direction })));
  }

  #refuse(cell: number): void {
    const host = this.#host;
    const position = host.position!;
    const { tiles, corners } = position;
    const values = { tile: tiles[cell] };
    const direction = cellsOf(position)[cell]!.neighbours.findIndex((next) => tiles[next]! < 1);
    const node = this.tiles.nodes[cell];
    this.#refused = [cell, direction];
    if (direction < 0) nudge(node, 6);
    else animate(node, { transform: ['none', translate(towards(direction, 12)), 'none'] }, 240);
    host.notify(
      !corners
        ? host.t('hex.notInLine', 'Tile {tile} is not in line with the space.', values)
        : direction < 0
          ? host.t('hex.noSpace', 'Tile {tile} touches no space. It must touch both.', values)
          : host.t(
              'hex.oneSpace',
              'Tile {tile} is too wide to pass the corners. It must touch both spaces.',
              values,
            ),
    );
  }

  #paint(position: HexPosition): void {
    const host = this.#host;
    const marks = new Map<number, string>();
    const free = position.corners && host.interactive ? freeCells(position) : [];
    const pushes = pushesFrom(position, this.picked ?? -1);
    for (const cell of free) marks.set(cell, cell === this.picked ? 'picked' : 'free');
    for (const { space, direction } of pushes) marks.set(space, `target to${direction}`);
    if (this.#refused) marks.set(this.#refused[0], 'refused');
    this.tiles.paint(position, marks, (cell) => {
      const tile = position.tiles[cell]!;
      const push = pushes.find(({ space }) => space === cell);
      if (push) {
        const direction = nameDirection(host, push.direction);
        return host.t('hex.spaceAt', 'Space, {direction}', { direction });
      }
      if (tile < 1) return host.t('hex.space', 'Space');
      return free.includes(cell) ? host.t('hex.free', '{tile}, can move', { tile }) : `${tile}`;
    });
  }

  render(position: HexPosition): TemplateResult {
    const host = this.#host;
    const made = packShape(position) + host.t('hex.space', 'Space');
    if (made !== this.#made) {
      this.#made = made;
      this.tiles = new Tiles(position);
      this.cursor = freeCells(position)[0] ?? 0;
    }
    if (position !== this.#position || !host.interactive) this.picked = undefined;
    if (position !== this.#position || !host.notice) this.#refused = undefined;
    this.#position = position;
    this.#paint(position);

    const [width, height] = extentOf(position);
    const at = (cell: number): string => `M${centreOf(position, cell)}`;
    const fontSize = position.tiles.length > 999 ? 28 : position.tiles.length > 99 ? 33 : 36;
    // Two dots on the corners between which a refused tile would have to pass.
    const [stuck, gap = -1] = this.#refused ?? [];
    const dots = gap < 0 ? [] : [gap - 0.5, gap + 0.5].map((side) => towards(side, 57.7));
    return html`<div
      class="board ${host.interactive ? 'live' : ''}"
      part="board"
      role="grid"
      tabindex=${host.readOnly ? nothing : 0}
      aria-label=${nameSize(host, position)}
      aria-describedby="message"
      aria-activedescendant=${host.readOnly ? nothing : `cell${this.cursor}`}
      .style=${`aspect-ratio:${width / height}`}
    >
      <svg
        role="none"
        viewBox="0 0 ${width} ${height}"
        font-size=${fontSize}
        @pointerdown=${this.#pointer.down}
        @touchstart=${holdTouch(() => this.#pointer.holding)}
        @contextmenu=${this.#pointer.rightClick}
      >
        <path class="tray" d=${trayPath(position)} />
        ${this.tiles.root}
        <path class="pinch" d=${dots.map((dot) => `${at(stuck!)}m${dot}h0`).join('')} />
        ${this.renderHint?.(host)}
        <path
          class="cursor ${this.usesKeys ? 'shown' : ''}"
          d=${at(this.cursor) + hexagon(position, 9)}
        />
      </svg>
    </div>`;
  }
}
