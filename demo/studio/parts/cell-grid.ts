import { html, LitElement } from 'lit';
import type { Point } from '../../../src/core/game/puzzle.js';

export interface CellLook {
  /** What a screen reader says. */
  readonly label: string;
  readonly content?: unknown;
  readonly classes?: string;
  readonly color?: string;
}

export interface GridModel {
  readonly label: string;
  readonly width: number;
  readonly height: number;
  /** A drag presses each cell on its way. Otherwise a finger scrolls the page. */
  readonly paints?: boolean;
  look(cell: Point): CellLook;
  /** `first` is true at the start of a stroke. */
  press(cell: Point, first: boolean): void;
}

const STEPS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Squares to press or paint, with one tab stop. Space presses, and Shift+arrow draws on. */
class CellGrid extends LitElement {
  static override properties = { model: { attribute: false } };

  model!: GridModel;
  #cursor: Point = [0, 0];
  #dragging = false;
  /** The cursor has not left the cell that was pressed last. */
  #inStroke = false;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  #clamp([x, y]: Point): Point {
    const { width, height } = this.model;
    return [Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))];
  }

  #cellAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.firstElementChild!.getBoundingClientRect();
    return this.#clamp([
      Math.floor(((clientX - left) / width) * this.model.width),
      Math.floor(((clientY - top) / height) * this.model.height),
    ]);
  }

  #moveTo(cell: Point): void {
    const [x, y] = (this.#cursor = this.#clamp(cell));
    this.querySelectorAll<HTMLElement>('[role=gridcell]')[y * this.model.width + x]!.focus();
    this.requestUpdate();
  }

  #press(cell: Point, first: boolean): void {
    this.#moveTo(cell);
    this.#inStroke = true;
    this.model.press(this.#cursor, first);
  }

  #onPointerDown(event: PointerEvent): void {
    if (!this.model.paints || event.button) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#dragging = true;
    this.#press(this.#cellAt(event), true);
  }

  #onPointerMove(event: PointerEvent): void {
    if (!this.#dragging) return;
    const [toX, toY] = this.#cellAt(event);
    // A fast drag skips cells, which would leave holes in the stroke.
    while (`${this.#cursor}` !== `${[toX, toY]}`) {
      const [x, y] = this.#cursor;
      const across = Math.abs(toX - x) > Math.abs(toY - y);
      this.#press(across ? [x + Math.sign(toX - x), y] : [x, y + Math.sign(toY - y)], false);
    }
  }

  /** A screen reader clicks with no pointer. */
  #onClick(event: MouseEvent, cell: Point): void {
    if (!this.model.paints || !event.detail) this.#press(cell, true);
  }

  #onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const here = this.#clamp(this.#cursor);
    if (event.key === ' ' || event.key === 'Enter') this.#press(here, true);
    else if (!step || event.altKey || event.metaKey) return;
    else {
      const next: Point = [here[0] + step[0], here[1] + step[1]];
      if (event.shiftKey && this.model.paints) {
        if (!this.#inStroke) this.#press(here, true);
        this.#press(next, false);
      } else {
        this.#inStroke = false;
        this.#moveTo(next);
      }
    }
    event.preventDefault();
  }

  #renderCell(cell: Point): unknown {
    const { label, content, classes = '', color } = this.model.look(cell);
    return html`<div
      role="gridcell"
      class=${classes}
      style=${color ? `--fill:${color}` : ''}
      aria-label=${label}
      tabindex=${`${cell}` === `${this.#clamp(this.#cursor)}` ? 0 : -1}
      @click=${(event: MouseEvent) => this.#onClick(event, cell)}
    >
      ${content}
    </div>`;
  }

  protected override render(): unknown {
    const { label, width, height, paints } = this.model;
    const row = (y: number): unknown =>
      Array.from({ length: width }, (_, x) => this.#renderCell([x, y]));
    return html`<div
      role="grid"
      aria-label=${label}
      aria-description=${paints ? 'Space paints a square. Shift with an arrow key paints on.' : ''}
      class=${paints ? 'paints' : ''}
      style="--columns:${width};--rows:${height}"
      @pointerdown=${this.#onPointerDown}
      @pointermove=${this.#onPointerMove}
      @lostpointercapture=${() => (this.#dragging = false)}
      @keydown=${this.#onKey}
    >
      ${Array.from({ length: height }, (_, y) => html`<div role="row">${row(y)}</div>`)}
    </div>`;
  }
}

customElements.define('cell-grid', CellGrid);

export const cellGrid = (model: GridModel): unknown =>
  html`<cell-grid .model=${model}></cell-grid>`;
