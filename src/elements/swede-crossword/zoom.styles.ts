import { css } from 'lit';

export const zoomStyles = css`
  @media screen {
    /* A cramped grid may be limited by its height, and then has width to gain. */
    .frame:has(.roomy) {
      --_width: min(var(--puzzle-max-width, 100vw), var(--_comfortable));
    }
    .roomy,
    .zoomed {
      display: grid;
      height: var(--_window);
      overflow: auto;
      scrollbar-width: thin;
    }
    .roomy .board {
      width: min(100%, (var(--_window) - 3px) * var(--_columns) / var(--_rows));
    }
    .zoomed {
      outline: 1px solid var(--_line);
      outline-offset: -1px;
    }
    .zoomed:not(.roomy) {
      height: auto;
      aspect-ratio: var(--_shape);
    }
    .zoomed .board {
      width: calc(var(--_columns) * var(--_cell));
    }
  }
`;
