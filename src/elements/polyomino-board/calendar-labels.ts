import { svg } from 'lit';

import type { PolyominoBoard as Tag } from './polyomino-board.component.js';

function monthNames(lang: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat(lang, { month: 'short', calendar: 'gregory' });
  } catch {
    return monthNames('en');
  }
}

/** The days and months of a calendar board, with the reader's date marked. */
export function drawLabels({ rules: { calendar, design }, words }: Tag): unknown {
  const months = calendar[0] && monthNames(words.lang);
  return calendar.map(({ cell: [x, y], unit, value, today }) => {
    const {
      color = '#333',
      borderColor = color,
      textColor = '#888',
      textHighlightColor = '#fff',
    } = design[unit]!;
    const text =
      unit === 'day' ? `${value}` : months!.format(new Date(2001, value - 1)).replace('.', '');
    // Leaning to the page's text colour keeps a file's grey legible on light and dark alike.
    const fill = today ? textHighlightColor : `color-mix(in srgb,${textColor},currentColor)`;
    const size = unit === 'day' ? 18 : Math.min(15, 56 / text.length);
    // Browsers round tiny font sizes, so the text is set large and scaled down.
    return svg`<g transform="translate(${x} ${y}) scale(.025)">
      <path d=${today ? 'M1 1h38v38H1z' : ''}
        .style=${`fill:${color};stroke:light-dark(${borderColor},currentColor);stroke-width:2`} />
      <text x="20" y="20" dy=".35em" text-anchor="middle"
        .style=${`fill:${fill};font:${today ? 700 : 400} ${size}px/1 sans-serif;font-family:inherit`}>${text}</text>
    </g>`;
  });
}
