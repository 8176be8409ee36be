import { render } from 'lit';
import { adoptStyles } from '../adopt-styles.js';
import type { Host } from '../types.js';
import { popoverStyles } from './popover.styles.js';

const MARGIN = 8;

/**
 * Shows a template's one element in the top layer, where no parent can clip it: above the
 * toolbar, or else below it, and within the viewport. Closing it returns the focus.
 */
export function showPopover(host: Host, template: (close: () => void) => unknown): HTMLElement {
  const root = host.shadowRoot!;
  const frame = root.querySelector('.frame')!;
  const opener = root.activeElement as HTMLElement | null;
  const menuButton = root.querySelector<HTMLElement>('.more');
  const holder = document.createElement('div');
  const close = (): void => {
    const focused = holder.contains(root.activeElement);
    holder.remove();
    host.removeController(controller);
    if (popover.role === 'menu') menuButton?.removeAttribute('aria-expanded');
    if (focused) (opener?.isConnected ? opener : menuButton)?.focus({ preventScroll: true });
  };
  // The browser hides the popover of a tag that is moved, and tells nobody.
  const controller = { hostDisconnected: close };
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
  host.addController(controller);
  if (popover.role === 'menu') menuButton?.setAttribute('aria-expanded', 'true');

  const anchor = (
    frame.querySelector('.toolbar') ?? frame.querySelector('.message')!
  ).getBoundingClientRect();
  const [above, below] = [anchor.top - MARGIN, innerHeight - anchor.bottom - MARGIN];
  const upwards = above >= Math.min(popover.offsetHeight, below);
  popover.style.maxHeight = `${Math.min(upwards ? above : below, innerHeight - 2 * MARGIN)}px`;
  const { offsetWidth: width, offsetHeight: height } = popover;
  const within = (at: number, most: number): number =>
    Math.max(MARGIN, Math.min(at, most - MARGIN));
  const left = getComputedStyle(frame).direction === 'rtl' ? anchor.left : anchor.right - width;
  const top = upwards ? anchor.top - height : anchor.bottom;
  popover.style.left = `${scrollX + within(left, document.documentElement.clientWidth - width)}px`;
  popover.style.top = `${scrollY + within(top, innerHeight - height)}px`;
  return popover;
}
