import { css } from 'lit';

export const numberedArtStyles = css`
  .plain,
  figure svg {
    background: light-dark(#0000001c, #ffffff14);
  }
  text.key {
    fill: var(--_paper);
  }
  .tile {
    fill: var(--_tile);
    stroke: var(--_line);
    vector-effect: non-scaling-stroke;
  }
  .tile.key {
    fill: var(--_accent);
    stroke: var(--_accent);
  }
  .wall {
    fill: light-dark(#55524d, #0b0c0e);
  }
  .hatch,
  .home {
    fill: none;
    stroke: var(--_line);
    stroke-width: 0.03;
    stroke-linecap: round;
  }
  .hatch {
    stroke: #aaa;
  }
  .home {
    stroke: var(--_accent);
    stroke-dasharray: 0.06 0.08;
  }
  text {
    fill: var(--_tile-ink);
    font-size: 36px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .faint {
    fill: var(--_accent);
  }

  figure {
    flex: none;
    margin: 0 0 10px;
    margin-inline-start: auto;
    font-size: 0.86em;
    text-align: center;
  }
  figure text {
    font-size: 58px;
  }
  figure svg {
    display: block;
    margin: 0 auto 2px;
    border-radius: 4px;
  }
  @media (forced-colors) {
    .plain {
      outline: 1px solid;
    }
  }
`;
