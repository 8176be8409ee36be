import { html, nothing, type TemplateResult } from 'lit';
import type { Host } from '../types.js';
import { renderButton } from './buttons.js';

const UNDO = 'M9 14 4 9l5-5M4 9h10a5 5 0 0 1 0 11h-3';
const REDO = 'm15 14 5-5-5-5m5 5H10a5 5 0 0 0 0 11h3';
const HINT = 'M10 21h4m-5-4h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8';
const HELP = 'M12 21a9 9 0 1 1 .1 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7m0 3v.1';
const MENU = 'M4 7h16M4 12h16M4 17h16';

function renderButtons(host: Host): unknown[] {
  const { paused } = host;
  const open = (what: 'openMenu' | 'openHelp'): void =>
    host.attempt(async () => (await import('./menu.js'))[what](host));
  const own = host.toolbarActions?.() ?? [];
  // The menu repeats what a narrow row has no room for.
  const spare = own.length ? 'spare' : '';
  return [
    own.map((action) =>
      renderButton({ ...action, disabled: action.disabled || !host.interactive }),
    ),
    renderButton({
      label: host.t('undo', 'Undo'),
      icon: UNDO,
      disabled: paused || !host.canUndo,
      run: () => host.undo(),
    }),
    renderButton(
      {
        label: host.t('redo', 'Redo'),
        icon: REDO,
        disabled: paused || !host.canRedo,
        run: () => host.redo(),
      },
      spare,
    ),
    host.offersHints
      ? renderButton({
          label: host.t('hint', 'Hint'),
          icon: HINT,
          disabled: paused || host.solved,
          run: () => host.attempt(() => host.hint()),
        })
      : nothing,
    renderButton({ label: host.t('help', 'Help'), icon: HELP, run: () => open('openHelp') }, spare),
    renderButton(
      { label: host.t('menu', 'Menu'), icon: MENU, run: () => open('openMenu') },
      'more',
    ),
  ];
}

export const renderToolbar = (host: Host): TemplateResult =>
  html`<div class="toolbar" part="toolbar">
    <div class="status" part="status">
      <span class="count">${host.status()}</span> <span class="time" id="time"></span>
    </div>
    ${host.readOnly ? nothing : renderButtons(host)}
  </div>`;
