import { css } from 'lit';

export const sliderStyles = css`
  .frame {
    display: grid;
    grid-template-columns: 100%;
  }
  .stage {
    width: 100%;
  }
  .label,
  .about {
    order: -1;
  }
  .about {
    display: flex;
    gap: 16px;
    align-items: center;
  }
  .about p {
    margin: 0 0 10px;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .board {
    position: relative;
    container-type: size;
    overflow: clip;
    border-radius: var(--_radius);
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  .board * {
    position: absolute;
  }
  .grid > *,
  .board canvas,
  .board svg {
    width: 100%;
    height: 100%;
  }
  .crisp .scene {
    image-rendering: pixelated;
  }
  .scene b {
    font: bold max(9px, 3.1cqw) / 0.9 monospace;
    forced-color-adjust: none;
  }
  .piece {
    transition:
      transform var(--_settle),
      opacity var(--_settle);
  }
  .interactive .piece {
    cursor: pointer;
  }
  .dragging .piece,
  .many .piece {
    transition: none;
  }
  .held {
    z-index: 1;
    filter: drop-shadow(0 2px 5px #0008);
    will-change: transform;
  }
  .absent {
    opacity: 0.12;
  }
  .peeking :not(.absent).piece {
    z-index: 1;
  }
  .numbers .piece::after {
    content: attr(data-block);
  }
  .piece::after {
    position: absolute;
    left: var(--_indent);
    margin: calc(var(--_square) / 16);
    padding: 0 0.4em;
    border-radius: 1em;
    background: #000b;
    color: #fff;
    font-size: clamp(8px, var(--_square) / 6, 16px);
    font-weight: 600;
    text-align: center;
  }
  .marks {
    display: none;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  :is(.marked, :focus-visible) :not(.dragging) + .marks {
    display: block;
  }
  .marks path {
    stroke: var(--_paper);
    stroke-width: 6;
    vector-effect: non-scaling-stroke;
  }
  .marks path + path {
    stroke: var(--_accent);
    stroke-width: 3;
  }
`;
