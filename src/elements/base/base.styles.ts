import { css } from 'lit';

export const baseStyles = css`
  :host {
    display: block;
    box-sizing: border-box;
    width: 100%;
  }
  :host([hidden]),
  ::slotted(pre:not([slot])) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }

  .root {
    /* Of all that a theme lets us inherit, take only the font and the colour. */
    all: initial;
    display: block;
    position: relative;
    isolation: isolate;
    contain: inline-size;
    contain-intrinsic-inline-size: 280px;
    visibility: inherit;
    pointer-events: inherit;
    color: inherit;
    color-scheme: light;
    font-family: inherit;
    font-size: var(--puzzle-font-size, 14px);
    line-height: 1.3;
    -webkit-tap-highlight-color: transparent;
    --_accent: var(--puzzle-accent, light-dark(#1c5fb0, #8cbcff));
    --_paper: var(--puzzle-paper, light-dark(#fff, #1e2125));
    --_tile: var(--puzzle-tile, light-dark(#f6ead2, #4b5361));
    --_tile-ink: var(--puzzle-tile-ink, light-dark(#33291a, #f6f2ea));
    --_wrong: var(--puzzle-wrong, light-dark(#b8261c, #ff968c));
    --_line: var(--puzzle-line, light-dark(#74706a, #8e949d));
    --_radius: var(--puzzle-radius, 8px);
    --_wash: light-dark(#0000000f, #ffffff17);
    --_max-height: var(--puzzle-max-height, max(200px, 100svh - 120px));
    --_settle: 120ms ease-out;
  }
  .dark {
    color-scheme: dark;
  }
  .gauge {
    height: 0;
    overflow: hidden;
  }
  .ruler {
    height: var(--_max-height);
    max-width: var(--puzzle-max-width, none);
    border-color: color-mix(in srgb, currentColor, currentColor);
    transition: color 1ms;
  }
  .frame {
    container-type: inline-size;
    margin: auto;
    --_width: min(
      var(--puzzle-max-width, var(--_comfortable)),
      var(--_max-height) * var(--_aspect)
    );
    max-width: max(320px, var(--_width));
  }
  span,
  .label {
    /* Words keep their own direction, as English does in a right-to-left page. */
    unicode-bidi: plaintext;
  }
  .label {
    margin-bottom: 10px;
    font-size: 1.25em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .stage {
    position: relative;
    max-width: var(--_width);
    margin: auto;
    direction: ltr;
  }
  [inert] {
    visibility: hidden;
  }
  .cover,
  .waiting {
    display: grid;
    gap: 12px;
    place-content: center;
    padding: 20px;
    border-radius: var(--_radius);
    background: var(--_wash);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .cover {
    position: absolute;
    inset: 0;
  }
  .waiting {
    min-height: 160px;
  }
  .waiting b {
    display: block;
    margin-bottom: 4px;
  }

  .message {
    position: relative;
    height: 3.3em;
  }
  .bare {
    height: 0;
  }
  .message > * {
    position: absolute;
    inset: auto 0 2px;
    display: flex;
    gap: 4px 6px;
    align-items: center;
    min-height: 2.8em;
  }
  .message span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .prompt {
    font-size: 0.93em;
    opacity: 0.8;
    pointer-events: none;
  }
  .notice {
    z-index: 9;
    padding: 1px 4px 1px 10px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_paper);
    font-size: 0.93em;
  }
  .done {
    border-color: var(--_accent);
    font-weight: 600;
    animation: appear 0.5s;
  }
  @keyframes appear {
    from {
      translate: 0 8px;
    }
  }

  .toolbar {
    display: flex;
    align-items: center;
    height: 42px;
    border-top: 1px solid color-mix(in srgb, currentColor 18%, transparent);
  }
  .status {
    display: flex;
    flex: 1;
    gap: 0.7em;
    min-width: 0;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
  .count {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .time {
    opacity: 0.8;
  }
  button {
    padding: 0;
    border: 0;
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  .icon {
    flex: none;
    display: grid;
    place-content: center;
    width: clamp(32px, 10cqi, 40px);
    height: 36px;
  }
  .icon svg {
    width: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .text {
    min-height: 30px;
    padding: 0 8px;
    color: var(--_accent);
    font-weight: 600;
  }
  .icon[aria-pressed='true'] {
    background: var(--_accent);
    color: var(--_paper);
  }
  button[aria-disabled] {
    opacity: 0.35;
    cursor: default;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @container (width < 440px) {
    .spare {
      display: none;
    }
  }
  @media (hover: hover) {
    button:hover:not([aria-disabled], [aria-pressed='true']) {
      background-color: var(--_wash);
    }
  }
  @media (prefers-reduced-motion) {
    :not(.ruler) {
      transition: none !important;
      animation: none !important;
    }
  }
  @media (forced-colors) {
    .root {
      --_accent: Highlight;
      --_paper: Canvas;
      --_tile: Canvas;
      --_tile-ink: CanvasText;
      --_line: CanvasText;
    }
  }
  @media print {
    .root {
      color: #000;
      color-scheme: light;
      break-inside: avoid;
      print-color-adjust: exact;
      --_max-height: 200mm;
    }
    .message,
    .toolbar {
      display: none;
    }
  }
`;
