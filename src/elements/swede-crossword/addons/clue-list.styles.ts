import { css } from 'lit';

export const styles = css`
  .clues {
    position: relative;
    margin-top: 10px;
  }
  /* Even a single column would lay out every clue again on each letter. */
  @container (width >= 500px) {
    .clues {
      columns: 240px;
      column-gap: 20px;
    }
  }
  .heading {
    padding: 6px 6px 4px;
    border-bottom: 1px solid var(--_line);
    font-weight: 700;
    break-after: avoid;
    overflow-wrap: anywhere;
  }
  .clues ul {
    margin: 4px 0 10px;
    padding: 0;
    list-style: none;
  }
  .clues li {
    break-inside: avoid;
    /* A clue that grows by a line then moves the others without painting them again. */
    contain: content;
  }
  .clues button {
    position: relative;
    display: flex;
    gap: 0.6em;
    width: 100%;
    min-height: 26px;
    padding: 4px 6px;
    border-radius: calc(var(--_radius) / 2);
    text-align: start;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }
  .clues b {
    flex: none;
    min-width: 1.4em;
    max-width: 30%;
    text-align: end;
  }
  .clues b + span {
    flex: 1;
  }
  .in-grid b {
    display: none;
  }
  .clues :is(sub, sup) {
    line-height: 0;
  }
  .so-far {
    float: inline-end;
    margin-inline-start: 0.5em;
    font-size: 0.86em;
    line-height: 1.5;
    letter-spacing: 0.1em;
  }
  .filled {
    opacity: 0.72;
  }
  .clues [aria-current='true'] {
    background: color-mix(in srgb, var(--_accent) 15%, transparent);
    box-shadow: inset 3px 0 var(--_accent);
    opacity: 1;
  }

  @media screen {
    .frame:has(.beside) {
      position: relative;
      max-width: calc(max(320px, var(--_width)) + 320px);
      padding-inline-end: 320px;
    }
    .beside {
      position: absolute;
      inset-block: 0;
      inset-inline-end: 0;
      width: 300px;
      margin: 0;
      overflow: auto;
      columns: auto;
      scrollbar-width: thin;
    }
  }
  @media print {
    .frame:has(.needed) {
      max-width: none;
      --_max-height: min(120mm, 44vh);
    }
    .frame:has(.needed) .stage {
      max-width: none;
    }
    .frame:has(.needed) .board {
      max-width: min(var(--_columns) * 14mm, var(--_max-height) * var(--_columns) / var(--_rows));
    }
    .clues {
      columns: 17em;
      column-gap: 1em;
      font-size: var(--_print-size);
      line-height: 1.2;
    }
    .clues:not(.needed),
    .in-grid,
    .so-far {
      display: none;
    }
    .clues.clues button {
      min-height: 0;
      padding: 0.1em 0;
      background: none;
      box-shadow: none;
      opacity: 1;
    }
  }
`;
