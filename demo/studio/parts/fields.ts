import { html } from 'lit';
import { live } from 'lit/directives/live.js';

export type Options<T> = readonly (readonly [value: T, label: string])[];

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const button = (label: string, run: () => unknown, look = ''): unknown =>
  html`<button type="button" class=${look} @click=${run}>${label}</button>`;

export const textField = (
  label: string,
  value: string,
  set: (value: string) => void,
  placeholder = '',
): unknown =>
  html`<label class="field wide">
    <span>${label}</span>
    <input
      type="text"
      autocomplete="off"
      placeholder=${placeholder}
      .value=${live(value)}
      @input=${(event: Event) => set(valueOf(event))}
    />
  </label>`;

export const checkbox = (label: string, on: boolean, set: (on: boolean) => void): unknown =>
  html`<label class="check">
    <input type="checkbox" .checked=${live(on)} @change=${() => set(!on)} />${label}
  </label>`;

export const select = <T>(
  label: string,
  value: T,
  options: Options<T>,
  set: (value: T) => void,
): unknown =>
  html`<label class="field">
    <span>${label}</span>
    <select @change=${(event: Event) => set(options[+valueOf(event)]![0])}>
      ${options.map(
        ([each, text], i) =>
          html`<option value=${i} .selected=${live(each === value)}>${text}</option>`,
      )}
    </select>
  </label>`;

/** A whole number. An opened file's own is offered too, even if it lies outside the range. */
export function numberField(
  label: string,
  value: number,
  [min, max]: readonly [number, number],
  set: (value: number) => void,
): unknown {
  const range = Array.from({ length: max - min + 1 }, (_, i) => min + i);
  const numbers = [...new Set([...range, value])].sort((a, b) => a - b);
  const options = numbers.map((n) => [n, `${n}`] as const);
  return select(label, value, options, set);
}

/** Radio buttons that look like the gallery's chips. */
export const chips = <T>(
  label: string,
  value: T,
  options: Options<T>,
  set: (value: T) => void,
): unknown =>
  html`<fieldset class="chips">
    <legend>${label}</legend>
    ${options.map(
      ([each, text]) =>
        html`<label>
          <input
            type="radio"
            name=${label}
            .checked=${live(each === value)}
            @change=${() => set(each)}
          />${text}
        </label>`,
    )}
  </fieldset>`;
