import { css } from 'lit';

export const letterKeyStyles = css`
  .keys {
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    padding: 0 4px 6px;
  }
  .keys button {
    min-width: 28px;
    height: 28px;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_paper);
    font-weight: 600;
  }
  /* A few keys share the row of the clue. */
  .bar:has(.few) {
    grid-template-columns: auto 1fr auto auto;
  }
  .few {
    grid-area: 1 / 3;
    align-content: center;
    gap: 3px;
    padding: 0 0 0 4px;
  }
`;
