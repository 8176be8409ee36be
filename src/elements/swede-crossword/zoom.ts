// Zooms a grid whose cells are small.
import { isCramped, zoomedCell } from './sheet.js';
import type { SwedeCrossword } from './swede-crossword.component.js';

/** About the readable size, but such that a cell is cut by the edge, which shows that there is more. */
export function cellWhenZoomed(host: SwedeCrossword): number {
  const readable = zoomedCell(host.sheet.crossword);
  const span = host.find('.view')!.offsetWidth;
  return span ? span / (Math.floor(span / readable) + 0.5) : readable;
}

/** Sizes the window on the grid. Zooming never changes its height. True if the zoom changed. */
export function applyZoom(host: SwedeCrossword): boolean {
  const view = host.find('.view')!;
  const { crossword, zoomed } = host.sheet;
  const { width, height } = crossword;
  const before = view.className;
  view.classList.toggle('roomy', isCramped(host, crossword));
  // Measuring forces a layout, which a grid that shows whole is spared.
  if (!zoomed && !view.matches('.roomy,.zoomed')) return false;
  const cell = cellWhenZoomed(host);
  const tallest = Math.max(host.cellSize(crossword) * height, host.surroundings.width);
  view.style.cssText = `--_cell:${cell}px;--_shape:${width / height};--_window:${Math.min(height * cell + 2, host.gridHeight, tallest)}px`;
  view.classList.toggle('zoomed', zoomed);
  return view.className !== before;
}
