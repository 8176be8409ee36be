import { html, nothing, type TemplateResult } from 'lit';
import type { Action, Host } from '../types.js';
import { renderButton } from './buttons.js';
import { menuGroups } from './menu-actions.js';
import { showPopover } from './popover.js';

const CLOSE = 'M6 6l12 12M18 6 6 18';

/** A click on the menu's button first dismisses an open menu, and must not open it again. */
const dismissed = new WeakMap<Host, number>();
const SAME_CLICK_MS = 250;

const renderItem = (action: Action, close: () => void): TemplateResult =>
  html`<button
    type="button"
    role=${action.checked === undefined ? 'menuitem' : 'menuitemcheckbox'}
    aria-checked=${action.checked ?? nothing}
    aria-disabled=${action.disabled || nothing}
    @click=${() => action.disabled || (close(), action.run())}
  >
    ${action.label}
  </button>`;

function moveFocus(event: KeyboardEvent, close: () => void): void {
  if (event.key === 'Tab') return close();
  const items = [...(event.currentTarget as Element).querySelectorAll('button')];
  const at = items.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)!.focus();
}

export async function openMenu(host: Host): Promise<void> {
  if (performance.now() - (dismissed.get(host) ?? -Infinity) < SAME_CLICK_MS) return;
  const extras = await host.loadExtras();
  if (!host.game || !host.isConnected) return;
  const groups = menuGroups(host, extras, () => host.attempt(() => openHelp(host)));
  const button = host.renderRoot.querySelector('.more');
  const menu = showPopover(
    host,
    (close) =>
      html`<div
        popover
        class="menu"
        part="menu"
        role="menu"
        aria-label=${host.t('menu', 'Menu')}
        @keydown=${(event: KeyboardEvent) => moveFocus(event, close)}
        @beforetoggle=${(event: ToggleEvent) => {
          if (event.newState === 'closed' && button?.matches(':hover, :active')) {
            dismissed.set(host, performance.now());
          }
        }}
      >
        ${groups.map(
          (group) => html`<div role="group">${group.map((item) => renderItem(item, close))}</div>`,
        )}
      </div>`,
  );
  menu.querySelector<HTMLElement>('button:not([aria-disabled])')?.focus({ preventScroll: true });
}

export async function openHelp(host: Host): Promise<void> {
  const extras = await host.loadExtras();
  if (!host.game || !host.isConnected) return;
  const { about, controls } = extras.help(host);
  const title = host.t('help.title', 'How to play');
  const rows = [
    ...controls,
    [host.t('help.undoInput', 'Ctrl+Z, Ctrl+Y'), host.t('help.undoEffect', 'Undo, redo')],
  ];
  showPopover(
    host,
    (close) =>
      html`<div popover class="help" part="help" role="dialog" aria-label=${title} tabindex="-1">
        <div class="top">
          <b>${title}</b>
          ${renderButton({ label: host.t('close', 'Close'), icon: CLOSE, run: close })}
        </div>
        ${about.map((paragraph) => html`<p>${paragraph}</p>`)}
        <dl>
          ${rows.map(
            ([input, effect]) =>
              html`<dt>${input}</dt>
                <dd>${effect}</dd>`,
          )}
        </dl>
      </div>`,
  ).focus({ preventScroll: true });
}
