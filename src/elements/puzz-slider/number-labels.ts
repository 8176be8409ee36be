// Each block's number on its picture.
import { css, type ReactiveElement } from 'lit';
import { adoptStyles } from '../base/adopt-styles.js';

const styles = css`
  .piece::after {
    position: absolute;
    left: calc(var(--_indent) * var(--_square));
    margin: calc(var(--_square) / 16);
    padding: 0 0.45em;
    border-radius: 1em;
    background: #000b;
    color: #fff;
    font-size: clamp(8px, var(--_square) / 6, 16px);
    font-weight: 600;
    text-align: center;
  }
  :host([numbers]) .board:not(.plain) .piece::after {
    content: attr(data-block);
  }
`;

export const addNumberLabels = (host: ReactiveElement): void => adoptStyles(host, styles);
