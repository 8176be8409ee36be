import { css } from 'lit';

export const styles = css`
  .board {
    border-radius: var(--_radius);
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
  }
  .board > svg {
    display: block;
    width: 100%;
  }
  .board path {
    vector-effect: non-scaling-stroke;
  }
  .table {
    fill: var(--_fill, none);
  }
  .tray {
    fill: var(--_wash);
    rx: var(--_radius);
  }
  .cells {
    fill: var(--_fill, var(--puzzle-paper, light-dark(#f9f7f2, #30353c)));
    stroke: var(--puzzle-line, var(--_edge, var(--_line)));
    stroke-opacity: 0.5;
    shape-rendering: crispEdges;
  }
  rect.cells {
    stroke: none;
    rx: var(--_radius);
  }
  .rim {
    fill: none;
    stroke: var(--puzzle-line, light-dark(var(--_edge, var(--_line)), var(--_line)));
    stroke-width: 2;
  }
  .barrier {
    fill: var(--_fill);
    stroke: var(--_edge);
  }
  [data-piece='false'] {
    display: none;
  }
  .piece {
    cursor: var(--_grab);
  }
  [role='application'] {
    --_grab: grab;
  }
  .body {
    fill: var(--_fill);
    stroke: light-dark(var(--_edge, #000), color-mix(in srgb, var(--_fill), #fff 45%));
    stroke-opacity: 0.65;
  }
  .studs {
    fill: #fff2;
  }
  circle {
    fill: #fff;
    stroke: #000;
    stroke-width: 0.05;
  }
  .held .body,
  .hint,
  .cursor {
    stroke: var(--_accent);
    stroke-width: 3;
    stroke-opacity: 1;
  }
  .lifted {
    filter: drop-shadow(0 0.12px 0.14px #0007);
    opacity: 0.92;
  }
  .wrong .body {
    fill-opacity: 0.6;
    stroke: var(--_wrong);
    stroke-dasharray: 5 4;
  }
  .preview {
    fill: var(--_fill);
    fill-opacity: 0.35;
    stroke: currentColor;
    stroke-dasharray: 4 3;
  }
  .cursor {
    fill: none;
  }
  .board:not(:focus-visible) .cursor {
    display: none;
  }
  @media (forced-colors) {
    .cells {
      fill: Canvas;
    }
    .barrier {
      fill: GrayText;
    }
    .body,
    .rim {
      stroke: CanvasText;
      stroke-opacity: 1;
    }
  }
`;
