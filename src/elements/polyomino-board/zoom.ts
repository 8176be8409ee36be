import { css, html, type ReactiveController } from 'lit';
import type { Point } from '../../core/game/puzzle.js';
import { adoptStyles } from '../base/adopt-styles.js';
import { renderButton } from '../base/controls/buttons.js';
import { gripOf, hold } from './hand.js';
import { ZOOM_BAR, type Frame, type Layout } from './layout.js';
import { pointOf } from './pointer-input.js';
import type { PolyominoBoard as Tag } from './polyomino-board.component.js';
import { clamp } from './table.js';

const LARGEST_CELL = 56;
const STEP = 1.6;
const ZOOM_IN = 'M5 12h14m-7-7v14';
const ZOOM_OUT = 'M5 12h14';

const styles = css`
  .zoom {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    border-radius: var(--_radius);
  }
  .zoomed {
    background: var(--_paper);
    box-shadow: 0 0 0 1px var(--_line);
  }
  .zoom .icon {
    height: 32px;
  }
  @media print {
    .zoom {
      display: none;
    }
  }
`;

/** Zooms and pans a board whose cells are small. The tray stays where it is. */
export class Zoom implements ReactiveController {
  readonly #tag: Tag;
  /** Each layout's frame with the whole board in view. */
  readonly #whole = new WeakMap<Layout, Frame>();
  /** The pointers that are down on the board's part of the picture. */
  readonly #pointers = new Map<number, Point>();
  #board?: Element | null;
  #followed = '';

  constructor(tag: Tag) {
    (this.#tag = tag).addController(this);
    adoptStyles(tag, styles);
  }

  get #rest(): Frame {
    const { layout } = this.#tag;
    if (!this.#whole.has(layout)) this.#whole.set(layout, layout.frame);
    return this.#whole.get(layout)!;
  }

  get #zoomed(): boolean {
    return this.#tag.layout.frame[2] > this.#rest[2];
  }

  render(): unknown {
    const tag = this.#tag;
    const { small, size, zone, frame } = tag.layout;
    if (!small || tag.readOnly) return '';
    return html`<div
      class="zoom ${this.#zoomed ? 'zoomed' : ''}"
      .style=${`right:${100 - (100 * zone[0]) / size[0]}%`}
    >
      ${renderButton({
        label: tag.t('zoomOut', 'Zoom out'),
        icon: ZOOM_OUT,
        disabled: !this.#zoomed,
        run: () => this.#zoom(1 / STEP),
      })}
      ${renderButton({
        label: tag.t('zoomIn', 'Zoom in'),
        icon: ZOOM_IN,
        disabled: frame[2] >= LARGEST_CELL,
        run: () => this.#zoom(STEP),
      })}
    </div>`;
  }

  handleKey(key: string): boolean {
    const factor = { '+': STEP, '=': STEP, '-': 1 / STEP }[key];
    if (!factor || !this.#tag.layout.small) return false;
    this.#zoom(factor);
    this.#followed = '';
    return true;
  }

  /** True for the second finger of a pinch, which is no move. */
  takes(event: PointerEvent): boolean {
    const tag = this.#tag;
    const { small, zone } = tag.layout;
    const point = pointOf(tag, event);
    if (event.isPrimary) this.#pointers.clear();
    if (!small || event.button || tag.hand?.pointer || point[0] > zone[0] || point[1] > zone[1]) {
      return false;
    }
    this.#pointers.set(event.pointerId, point);
    if (this.#pointers.size < 2) return false;
    hold(tag);
    return true;
  }

  hostUpdated(): void {
    const board = this.#tag.picture?.parentElement;
    if (board && board !== this.#board) this.#listen(board);
    this.#board = board;
    if (board) this.#follow(board);
  }

  #listen(board: HTMLElement): void {
    const tag = this.#tag;
    const pointers = this.#pointers;
    board.addEventListener('pointermove', (event) => this.#move(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      board.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
    }
    // One finger scrolls the page until the reader has zoomed in.
    board.addEventListener(
      'touchstart',
      (event) => {
        const ours = pointers.size > (this.#zoomed ? 0 : 1);
        if (ours && event.cancelable) event.preventDefault();
      },
      { passive: false },
    );
    // A pinch on a touchpad comes as the wheel with Ctrl.
    board.addEventListener(
      'wheel',
      (event) => {
        if (!event.ctrlKey || !tag.layout.small) return;
        event.preventDefault();
        this.#zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), pointOf(tag, event));
      },
      { passive: false },
    );
  }

  #move(event: PointerEvent): void {
    const tag = this.#tag;
    const from = this.#pointers.get(event.pointerId);
    const other = [...this.#pointers.values()].find((point) => point !== from);
    if (!from || !event.buttons || (tag.gripped && !other)) return;
    const to = pointOf(tag, event);
    this.#pointers.set(event.pointerId, to);
    if (!other) return this.#zoom(1, from, to);
    const span = ([x, y]: Point): number => Math.hypot(x - other[0], y - other[1]) || 1;
    const middle = ([x, y]: Point): Point => [(x + other[0]) / 2, (y + other[1]) / 2];
    this.#zoom(span(to) / span(from), middle(from), middle(to));
  }

  /** Scales the board about the point `from`, moves that point `to` another, and keeps it in view. */
  #zoom(factor: number, from?: Point, to?: Point): void {
    const tag = this.#tag;
    const { layout, rules } = tag;
    const { frame, zone } = layout;
    const rest = this.#rest;
    const scale = clamp(frame[2] * factor, rest[2], LARGEST_CELL);
    const [x, y] = [rules.board.width, rules.board.height].map((cells, i) => {
      const pivot = from?.[i] ?? zone[i]! / 2;
      const wanted = (to?.[i] ?? pivot) - ((pivot - frame[i]!) * scale) / frame[2];
      const furthest = zone[i]! - (cells + 0.25) * scale;
      const nearest = i ? ZOOM_BAR : scale / 4;
      return furthest < nearest ? clamp(wanted, furthest, nearest) : (furthest + nearest) / 2;
    });
    const next: Frame = scale < rest[2] * 1.001 ? rest : [x!, y!, scale];
    if (`${next}` === `${frame}`) return;
    layout.frame = next;
    // The pieces are part of the board here, and must not trail it.
    tag.placed.clear();
    tag.requestUpdate();
  }

  /** Brings the keyboard's cell or a hint into view when it changes. */
  #follow(board: Element): void {
    const { hand, hinted, cursor, layout } = this.#tag;
    const keys = board.matches(':focus-visible') && !this.#tag.gripped;
    const cell = keys && hand?.carried ? gripOf(hand) : (hinted?.cells[0] ?? (keys && cursor));
    if (!cell || `${cell}` === this.#followed) return;
    this.#followed = `${cell}`;
    const { frame, zone } = layout;
    const at = (i: 0 | 1): number => frame[i] + (cell[i] + 0.5) * frame[2];
    const inView = (i: 0 | 1): number => clamp(at(i), zone[i] * 0.3, zone[i] * 0.7);
    this.#zoom(1, [at(0), at(1)], [inView(0), inView(1)]);
  }
}

export function addZoom(tag: Tag): void {
  tag.zoom ??= new Zoom(tag);
  tag.requestUpdate();
}
