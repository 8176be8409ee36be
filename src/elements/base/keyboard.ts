import type { Host } from './types.js';

/** Gives a tag its keys while focus is inside it, and keeps those it takes from the page. */
export function listenToKeys(host: Host, root: Node): void {
  const taken = new Set<string>();

  root.addEventListener('keydown', ((event: KeyboardEvent) => {
    const target = event.target as Element;
    const key = event.key?.toLowerCase();
    // AltGr reports Ctrl and Alt together, and types a letter.
    const command = (event.ctrlKey && !event.altKey) || event.metaKey;
    taken.delete(event.code);
    // Slotted content is the page's own.
    if (!root.contains(target)) return;
    if (event.cancelBubble) {
      // The menu or the help took it.
    } else if (target.localName === 'button' && (key === ' ' || key === 'enter')) {
      event.stopPropagation();
    } else if (host.readOnly || host.paused || !host.game) {
      return;
    } else if (command && (key === 'z' || key === 'y')) {
      host[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
      event.preventDefault();
    } else if (host.handleKey(event, !!target.closest('.stage'))) {
      event.preventDefault();
    } else if (command || target.localName !== 'input' || /^(tab|escape|f\d+)$/.test(key)) {
      return;
    }
    event.stopPropagation();
    taken.add(event.code);
  }) as EventListener);

  for (const type of ['keypress', 'keyup']) {
    root.addEventListener(type, (event) => {
      if (taken.has((event as KeyboardEvent).code)) event.stopPropagation();
    });
  }
}

/** Where an update has taken away the control that was `focused`, the focus goes on to the board. */
export function rescueFocus(host: Host, focused: Element | null): void {
  const find = (selector: string): HTMLElement | null => host.shadowRoot!.querySelector(selector);
  if (focused && (!focused.isConnected || focused.closest('[inert]'))) {
    (
      find(host.paused ? '.cover button' : '.play [tabindex="0"],.play input') ?? find('.frame')!
    ).focus({ preventScroll: true });
  }
}
