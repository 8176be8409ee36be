import { html, nothing, type TemplateResult } from 'lit';
import type { Host, Notice } from '../types.js';
import { renderButton } from './buttons.js';
import { renderToolbar } from './toolbar.js';

/** One place of fixed height, for the first thing that the reader should know. */
function renderMessage(host: Host): unknown {
  const solved = host.celebrating;
  const again = { label: host.t('playAgain', 'Play again'), run: () => host.playAgain() };
  const notice: Notice | undefined =
    host.activity ??
    host.notice ??
    (solved ? { text: host.session.summary, actions: host.readOnly ? [] : [again] } : undefined);
  const quiet = host.readOnly || host.noControls;
  return html`<div class="message ${quiet ? 'bare' : ''}">
    <div part="message" class=${notice ? (solved ? 'notice done' : 'notice') : 'prompt'}>
      <span id="message">${notice?.text ?? (quiet ? '' : host.prompt())}</span>
      ${notice?.actions.map((action) => renderButton(action))}
    </div>
  </div>`;
}

function renderGame(host: Host): TemplateResult {
  const resume = { label: host.t('resume', 'Resume'), run: () => (host.paused = false) };
  return html`<div class="stage" part="stage">
      <div class="play" ?inert=${host.paused}>${host.renderBoard()}</div>
      ${
        host.paused
          ? html`<div class="cover">
              ${host.t('paused', 'Paused')}${host.readOnly ? nothing : renderButton(resume)}
            </div>`
          : nothing
      }
    </div>
    ${renderMessage(host)} ${host.noControls ? nothing : renderToolbar(host)}
    ${host.renderBelow?.()} ${host.celebrating ? html`<slot name="solved"></slot>` : nothing}`;
}

const renderWaiting = (host: Host): TemplateResult =>
  html`<div class="waiting" part="placeholder">
    ${
      host.error
        ? html`<div part="error" role="alert">
            <slot name="error">
              <b>${host.t('loadFailed', 'This puzzle could not be loaded.')}</b>
              <span lang="en" dir="ltr">${host.error.message}</span>
            </slot>
          </div>`
        : nothing
    }
    <slot></slot>
  </div>`;

/** Everything around the board. */
export function renderFrame(host: Host, announcement: string): TemplateResult {
  const { game, label, surroundings } = host;
  const [aspect, width] = game ? host.fit() : [0, 640];
  // A property binding goes through the CSSOM, which a strict CSP allows.
  return html`<div class="root ${surroundings.dark ? 'dark' : ''}">
    <div class="gauge"><div class="ruler" @transitionend=${surroundings.measure}></div></div>
    <div
      class="frame"
      part="frame"
      role="group"
      tabindex="-1"
      aria-label=${label || host.defaultLabel()}
      aria-busy=${!game && !host.error}
      .style=${`--_aspect:${aspect || 99};--_comfortable:${width}px`}
    >
      ${label ? html`<div class="label" part="label">${label}</div>` : nothing}
      ${game ? renderGame(host) : renderWaiting(host)}
    </div>
    <div class="unseen" role="status" aria-live="polite">${announcement}</div>
  </div>`;
}
