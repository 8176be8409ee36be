// Keeps the active cell and its clue in sight while the reader types.
import { css } from 'lit';
import type { SwedeCrossword } from '../swede-crossword.component.js';
import { cellWhenZoomed } from '../zoom.js';

export const styles = css`
  @media screen {
    .afloat {
      box-shadow:
        0 0 0 1px var(--_line),
        0 2px 12px #0005;
    }
  }
`;

/** How far to scroll so that `from`…`to` lies within `low`…`high`. */
const shortfall = (from: number, to: number, low: number, high: number): number =>
  from < low ? from - low : Math.max(0, Math.min(to - high, from - low));

/** Scrolls the zoomed grid to the cursor, with as much of its word and clue as fits. */
function panToCursor(host: SwedeCrossword): void {
  const view = host.find('.view')!;
  const { point, cursor } = host.sheet;
  const { cells, clueCell } = cursor.word;
  const cell = cellWhenZoomed(host);
  const board = host.find('.board')!;
  const pan = (axis: 0 | 1, scrolled: number, span: number, offset: number): number => {
    const around = Math.min(cell / 2, (span - cell) / 2);
    // The later ones matter more.
    const wanted = [
      cursor.index ? undefined : cells.at(-1),
      cursor.index ? undefined : clueCell,
      point,
    ];
    for (const place of wanted) {
      if (!place) continue;
      const from = offset + place[axis] * cell;
      const margin = place === point ? around : 0;
      scrolled += shortfall(from - margin, from + cell + margin, scrolled, scrolled + span);
    }
    return scrolled;
  };
  view.scrollTo(
    pan(0, view.scrollLeft, view.clientWidth, board.offsetLeft - view.offsetLeft),
    pan(1, view.scrollTop, view.clientHeight, board.offsetTop - view.offsetTop),
  );
}

/** The part of the layout viewport that a keyboard and a pinch leave in sight. */
function visibleBand(): [top: number, bottom: number] {
  const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
  return [offsetTop, offsetTop + height];
}

const isTyping = (host: SwedeCrossword): boolean => !!host.find('.stage:focus-within input');

/** Lifts the clue bar to the lower edge of what is in sight, while the reader types. */
function floatBar(host: SwedeCrossword): void {
  const bar = host.find('.bar');
  if (!bar) return;
  bar.style.translate = '';
  const box = bar.getBoundingClientRect();
  const highest = box.top - host.find('.view')!.getBoundingClientRect().top;
  const lift = isTyping(host) ? Math.min(box.bottom + 2 - visibleBand()[1], highest) : 0;
  bar.classList.toggle('afloat', lift > 0);
  // A parent may scale the tag.
  if (lift > 0) bar.style.translate = `0 ${(-lift * bar.offsetHeight) / box.height}px`;
}

/** Scrolls the page until the active cell is in sight above the clue bar. */
function scrollToCursor(host: SwedeCrossword): void {
  const input = host.sheet.typist.input!;
  const clearance = (host.find('.bar')?.offsetHeight ?? 0) + 8;
  const excess = (): number => {
    const { top, bottom } = host.cellRect(...host.sheet.point);
    const [low, high] = visibleBand();
    return shortfall(top, bottom, low, high - clearance);
  };
  // This reaches scrolling parents too, but knows nothing of the bar.
  input.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  if (!excess()) return;
  scrollBy({ top: excess(), behavior: 'instant' });
  // At the end of a page only the visual viewport can still move, and only this moves it.
  if (Math.abs(excess()) > 1) input.scrollIntoView({ block: 'center', behavior: 'instant' });
}

const watching = new WeakMap<SwedeCrossword, AbortController>();

/** Listens to the viewport only while the focus is in the grid. */
function watchViewport(host: SwedeCrossword): void {
  if (watching.has(host)) return;
  const control = new AbortController();
  const { signal } = control;
  const controller = { hostDisconnected: () => stop() };
  const stop = (): void => {
    control.abort();
    watching.delete(host);
    host.removeController(controller);
    host.requestUpdate();
  };
  const float = (): void => floatBar(host);
  watching.set(host, control);
  host.addController(controller);
  host.find('.stage')!.addEventListener('focusout', stop, { signal });
  // Pencil, undo and hint leave the focus in the grid, so that typing goes on.
  host
    .find('.toolbar')
    ?.addEventListener(
      'mousedown',
      (event) => (event.target as Element).closest('.icon:not(.more)') && event.preventDefault(),
      { signal },
    );
  visualViewport?.addEventListener('scroll', float, { signal });
  addEventListener('scroll', float, { signal, capture: true, passive: true });
  let { height, scale } = visualViewport ?? { height: 0, scale: 1 };
  visualViewport?.addEventListener(
    'resize',
    () => {
      // A keyboard has opened. A browser's own bars, which come and go on scrolling, are lower.
      const opened = visualViewport!.scale === scale && visualViewport!.height < height - 120;
      ({ height, scale } = visualViewport!);
      if (opened) keepUp(host, takeSpareRoom);
      else float();
    },
    { signal },
  );
}

/** The tag may take a few frames to settle in a new viewport. `first` runs in each of them. */
function keepUp(host: SwedeCrossword, first?: typeof takeSpareRoom, frames = 4): void {
  if (!isTyping(host)) return;
  first?.(host);
  host.addons.follow();
  if (frames) requestAnimationFrame(() => keepUp(host, first, frames - 1));
}

/** What little room a keyboard leaves goes to the grid rather than to the controls under it. */
function takeSpareRoom(host: SwedeCrossword): void {
  const [low, high] = visibleBand();
  const view = host.find('.view')?.getBoundingClientRect();
  const bar = host.find('.bar')?.getBoundingClientRect();
  if (!view || !bar) return;
  const spare = Math.min(low - view.top, high - bar.bottom);
  if (spare > 2) scrollBy({ top: -spare, behavior: 'instant' });
}

const served = new WeakSet<SwedeCrossword>();

export function updated(host: SwedeCrossword, follow: boolean, rezoomed: boolean): void {
  if (host.sheet.zoomed && (follow || rezoomed)) panToCursor(host);
  if (isTyping(host)) {
    watchViewport(host);
    if (follow) scrollToCursor(host);
    // The first tap both fetches this module and opens the keyboard, so that may have gone unheard.
    if (follow && !served.has(host)) requestAnimationFrame(() => keepUp(host));
  }
  served.add(host);
  floatBar(host);
}
