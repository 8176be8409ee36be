import { render } from 'lit';
import { adoptStyles } from '../adopt-styles.js';
import type { Host } from '../types.js';
import { popoverStyles } from './popover.styles.js';

const MARGIN = 8;

/**
 * Shows a template's one element in the top layer, where no parent can clip it: its end above
 * that of the toolbar and within the viewport. Closing it returns the focus.
 */
export function showPopover(host: Host, template: (close: () => void) => unknown): HTMLElement {
  const root = host.shadowRoot!;
  const frame = root.querySelector('.frame')!;
  const opener = root.activeElement as HTMLElement | null;
  const holder = document.createElement('div');
  const close = (): void => {
    const focused = holder.contains(root.activeElement);
    holder.remove();
    if (focused)
      (opener ?? root.querySelector<HTMLElement>('.more'))?.focus({ preventScroll: true });
  };
  adoptStyles(host, popoverStyles);
  render(template(close), holder);
  root.querySelector('.root')!.append(holder);

  const popover = holder.firstElementChild as HTMLElement;
  popover.addEventListener('toggle', () => popover.matches(':popover-open') || close());
  popover.addEventListener('keydown', (event) => {
    if (event.key === 'Tab') return;
    event.stopPropagation();
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  });
  popover.showPopover();

  const anchor = (frame.querySelector('.toolbar') ?? frame).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = popover;
  const within = (at: number, most: number): number =>
    Math.max(MARGIN, Math.min(at, most - MARGIN));
  const left = getComputedStyle(frame).direction === 'rtl' ? anchor.left : anchor.right - width;
  popover.style.left = `${scrollX + within(left, document.documentElement.clientWidth - width)}px`;
  popover.style.top = `${scrollY + within(anchor.top - height, innerHeight - height)}px`;
  return popover;
}
