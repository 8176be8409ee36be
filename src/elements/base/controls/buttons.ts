import { html, nothing, type TemplateResult } from 'lit';
import type { Action } from '../types.js';

/** `aria-disabled` keeps the focus on a button that has just run out of work. */
const button = (action: Action, name: string, content: unknown): TemplateResult =>
  html`<button
    type="button"
    part="button"
    class=${name}
    title=${action.icon ? action.label : nothing}
    aria-label=${action.icon ? action.label : nothing}
    aria-disabled=${action.disabled || nothing}
    aria-haspopup=${name === 'icon more' ? 'menu' : nothing}
    aria-pressed=${action.checked ?? nothing}
    @click=${() => action.disabled || action.run()}
  >
    ${content}
  </button>`;

/** An icon with a tooltip if the action has one, else its label. */
export const renderButton = (action: Action, name = ''): TemplateResult =>
  action.icon
    ? button(
        action,
        `icon ${name}`,
        html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${action.icon} /></svg>`,
      )
    : button(action, `text ${name}`, action.label);
