import { css } from 'lit';

export const styles = css`
  .view {
    padding: 1px;
  }
  .board {
    position: relative;
    margin: auto;
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
  }
  .board svg {
    display: block;
    overflow: visible;
    fill: currentColor;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  .board path {
    stroke-width: 0.024;
  }
  .board .ruled {
    stroke: var(--_line);
    stroke-width: var(--_hair);
    vector-effect: non-scaling-stroke;
    shape-rendering: crispEdges;
  }
  .cell {
    fill: var(--_paper);
  }
  .clue-cell {
    fill: var(--_tile);
  }
  .spacer {
    fill: color-mix(in srgb, var(--_line) 30%, var(--_tile));
  }
  .clue {
    fill: var(--_tile-ink);
    font-family: var(--puzzle-clue-font);
    unicode-bidi: plaintext;
  }
  .arrows {
    stroke: currentColor;
    stroke-linecap: round;
  }
  .word {
    fill: color-mix(in srgb, var(--_accent) 19%, var(--_paper));
  }
  .dark .word {
    fill: color-mix(in srgb, var(--_accent) 27%, var(--_paper));
  }
  .cursor {
    fill: var(--_accent);
    fill-opacity: 0.17;
  }
  .board:focus-within .cursor {
    stroke: var(--_accent);
    stroke-width: 0.06;
  }
  .letter {
    font-weight: 600;
  }

  /* It lies on the active cell in 16px type, or iOS would scroll and zoom the page. */
  input {
    position: absolute;

    width: calc(100% / var(--_columns));
    height: calc(100% / var(--_rows));
    padding: 0;
    border: 0;
    font-size: 16px;
    opacity: 0;
    pointer-events: none;
  }
  .composing {
    opacity: 1;
  }

  .bar {
    position: relative;
    z-index: 1;
    display: grid;
    grid-template-columns: auto 1fr auto;
    margin-top: 8px;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_accent) 11%, var(--_paper));
  }
  .bar > .icon {
    height: auto;
    min-height: 46px;
  }
  .current {
    display: grid;
    align-items: center;
    padding: 4px 0;
    font-size: 1.1em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .current > *,
  .current::after {
    grid-area: 1 / 1;
  }
  .current::after {
    content: attr(data-room);
    visibility: hidden;
  }
  .current b {
    margin-right: 0.3em;
    color: var(--_accent);
    font-size: 0.85em;
  }

  @media (forced-colors) {
    .board svg {
      color: CanvasText;
    }
    .bar {
      background: Canvas;
      outline: 1px solid;
    }
  }
  @media print {
    .root {
      --_max-height: min(230mm, 88vh);
      --_line: #000;
    }
    .bar,
    .word,
    .cursor {
      display: none;
    }
  }
`;
