// Lengths are in cells.
import type { Word } from './types.js';

/** The width of a text at font size 1. */
export type Measure = (text: string) => number;

export interface FittedClue {
  readonly size: number;
  /** Each line is to be drawn exactly `width` wide, which may condense it. */
  readonly lines: readonly { readonly text: string; readonly width: number }[];
}

export const LINE_HEIGHT = 1.07;
/** Room for accents above the first line and tails below the last, in font sizes. */
const OVERHANG = 0.25;
const LINE_WIDTH = 0.9;
const LARGEST = 0.2;
/** How far a line may be condensed, as magazines do, before the type gets smaller. */
const CONDENSED = 0.82;
/** Beyond this nothing could be read in a cell. */
const LONGEST = 240;

const SOFT_HYPHEN = '\u00AD';
/** After a space, a hyphen or a slash, and between ideographs or kana. */
const BREAKS = /(?<=[ \u00AD]|\S[-/](?=\p{L}))|(?<=[\u3001-\u9FFF])(?=[\u3041-\u9FFF])/u;

const shown = (line: string): string =>
  line
    .replace(/\u00AD$/, '-')
    .replaceAll(SOFT_HYPHEN, '')
    .trim();

/** The largest type at which the paragraphs fit, each given as the pieces that it may break into. */
function setType(paragraphs: string[][], height: number, measure: Measure): FittedClue {
  for (let size = LARGEST; ; size *= 0.96) {
    const fits = (line: string): boolean => measure(shown(line)) * size * CONDENSED <= LINE_WIDTH;
    const lines: string[] = [];
    for (const pieces of paragraphs) {
      pieces.forEach((piece, i) =>
        lines.push(i && fits(lines.at(-1) + piece) ? lines.pop() + piece : piece),
      );
    }
    if ((lines.length * LINE_HEIGHT + OVERHANG) * size <= height && lines.every(fits)) {
      return {
        size,
        lines: lines
          .map(shown)
          .map((text) => ({ text, width: Math.min(LINE_WIDTH, measure(text) * size) })),
      };
    }
  }
}

/** Breaks and sizes a clue for a box one cell wide. It always fits. `hyphenate` adds soft hyphens. */
export function fitClue(
  { clue, formatted }: Pick<Word, 'clue' | 'formatted'>,
  height: number,
  measure: Measure,
  hyphenate = (text: string): string => text,
): FittedClue {
  const whole = formatted ?? clue;
  const text = whole[LONGEST] ? `${whole.slice(0, LONGEST)}…` : whole;
  const paragraphs = text.split('\n');
  // From the best way of breaking to the worst: the author's lines (or else whole words), the author's
  // soft hyphens, guessed ones, anywhere.
  const ways: ((line: string) => string[])[] = [
    (line) => (paragraphs[1] ? [line] : line.replaceAll(SOFT_HYPHEN, '').split(BREAKS)),
    (line) => line.split(BREAKS),
    (line) => hyphenate(line).split(BREAKS),
    (line) => line.split(/(?!\p{M})/u),
  ];
  let best: FittedClue | undefined;
  for (const [i, way] of ways.entries()) {
    // A worse way must pay for itself with much larger type.
    const needed = (best?.size ?? 0) * [0, paragraphs[1] ? 1.6 : 1.12, 1.3, 1.7][i]!;
    if (needed > LARGEST) continue;
    const fitted = setType(paragraphs.map(way), height, measure);
    if (fitted.size > needed) best = fitted;
  }
  return best!;
}
