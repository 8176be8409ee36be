import { html } from 'lit';
import type { Emphasis, Word } from '../../../core/crossword/types.js';

const WRAP: Record<Emphasis, (content: unknown) => unknown> = {
  b: (content) => html`<strong>${content}</strong>`,
  i: (content) => html`<i>${content}</i>`,
  u: (content) => html`<u>${content}</u>`,
  s: (content) => html`<s>${content}</s>`,
  sub: (content) => html`<sub>${content}</sub>`,
  sup: (content) => html`<sup>${content}</sup>`,
};

/** A clue with its emphasis. The text itself never becomes markup. */
export const renderClue = ({ clue, runs }: Word): unknown =>
  runs?.map(({ text, emphasis }) =>
    emphasis.reduce<unknown>((content, kind) => WRAP[kind](content), text),
  ) ?? clue;
