// The clues of a numbered grid, set in columns for print.
import {
  column,
  moved,
  PAGE_WIDTH,
  row,
  type Attributes,
  type Drawing,
} from '../export/drawing.js';
import { measure, paragraph, text, type Span } from '../export/lettering.js';
import { runsDown } from './grid.js';
import type { Emphasis, Word } from './types.js';

const SIZE = 2.9;
const COLUMN_WIDTH = 42;
const GUTTER = 4;
const LEADING = 0.5;
/** More clues than this take the whole width of the page. */
const FEW_CLUES = 40;

const STYLES: Record<Emphasis, Attributes> = {
  b: { 'font-weight': 'bold' },
  i: { 'font-style': 'italic' },
  u: { 'text-decoration': 'underline' },
  s: { 'text-decoration': 'line-through' },
  sub: { 'baseline-shift': 'sub', 'font-size': 70 },
  sup: { 'baseline-shift': 'super', 'font-size': 70 },
};

const spansOf = ({ clue, runs }: Word): Span[] =>
  runs?.map(({ text, emphasis }) => ({
    text,
    style: emphasis.reduce<Attributes | undefined>(
      (all, name) => ({ ...all, ...STYLES[name] }),
      undefined,
    ),
  })) ?? [{ text: clue }];

/** The number hangs in the margin, which a long one such as “12/14” widens. */
function drawClue(word: Word, width: number): Drawing {
  const { number = '' } = word;
  const margin = Math.min(width / 2, Math.max(measure('000'), measure(number) * 1.09) * SIZE);
  const indent = margin + SIZE / 2;
  const { height, markup } = paragraph(spansOf(word), width - indent, { size: SIZE });
  const type = { size: SIZE, bold: true, anchor: 'end', width: margin } as const;
  return {
    width,
    height: Math.max(height, SIZE),
    markup: text(number, margin, 0.95 * SIZE, type) + moved(markup, indent, 0),
  };
}

/** Each heading is one drawing with its first clue, so that it never ends a column. */
function drawEntries(words: readonly Word[], width: number): Drawing[] {
  const lists = new Map<string, Drawing[]>();
  for (const word of words) {
    const heading = word.heading ?? (runsDown(word) ? 'Down' : 'Across');
    const clue = drawClue(word, width);
    if (lists.has(heading)) lists.get(heading)!.push(clue);
    else {
      const title = paragraph(heading, width, { size: SIZE * 1.2, bold: true });
      lists.set(heading, [column([title, clue], 2 * LEADING)]);
    }
  }
  const space = { width, height: SIZE / 2, markup: '' };
  return [...lists.values()].flatMap((list) => [...list, space]);
}

/** Columns of about equal height, as wide together as the grid above them, or wider. */
export function drawClueLists(words: readonly Word[], gridWidth: number): Drawing {
  const width =
    words.length > FEW_CLUES ? PAGE_WIDTH : Math.max(gridWidth, 2 * COLUMN_WIDTH + GUTTER);
  const count = Math.floor((width + GUTTER) / (COLUMN_WIDTH + GUTTER));
  const entries = drawEntries(words, (width + GUTTER) / count - GUTTER);
  const total = entries.reduce((sum, { height }) => sum + height + LEADING, 0);
  const columns = Array.from({ length: count }, (): Drawing[] => []);
  let above = 0;
  for (const entry of entries) {
    columns[Math.floor(((above + entry.height / 2) / total) * count)]!.push(entry);
    above += entry.height + LEADING;
  }
  return row(
    columns.map((list) => column(list[0]?.markup ? list : list.slice(1), LEADING)),
    GUTTER,
  );
}
