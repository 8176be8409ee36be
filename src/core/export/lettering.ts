// Sets text for print without a browser to measure it.
import { column, element, escapeXml, round, type Attributes, type Drawing } from './drawing.js';

/** The widths that Helvetica, Arial and Liberation Sans share, in hundredths of the font size. */
const WIDTHS = new Map(
  Object.entries({
    22: "'ijl‘’‚",
    28: ' !,./:;I[\\]ft|·',
    33: '()-`r{}“”„',
    39: '"*',
    50: 'Jcksvxyz^',
    56: '#$0123456789?L_abdeghnopqu–',
    61: '+<=>~FTZßø',
    67: '&ABEKPSVXY',
    72: 'CDHNRUw',
    78: 'GOQØ',
    83: 'Mm',
    94: '%Wæœ',
    101: '@ÆŒ—…ЖШЩЫЮ',
  }).flatMap(([width, letters]) => [...letters].map((letter) => [letter, +width / 100] as const)),
);

/** A guess, on the wide side. */
const otherWidth = (letter: string): number =>
  /[\p{M}\p{Cf}]/u.test(letter) ? 0 : letter >= '\u2190' ? 1 : /\p{Lu}/u.test(letter) ? 0.76 : 0.62;

/** The width of a text at font size 1. */
export function measure(text: string): number {
  let width = 0;
  for (const letter of text) {
    width += WIDTHS.get(letter) ?? WIDTHS.get(letter.normalize('NFD')[0]!) ?? otherWidth(letter);
  }
  return width;
}

const BOLD_WIDTH = 1.09;
const LINE_HEIGHT = 1.28;
/** Half the height of a capital. */
const MIDDLE = 0.36;

export interface Type {
  readonly size: number;
  readonly bold?: boolean;
  readonly fill?: string;
  readonly anchor?: 'start' | 'middle' | 'end';
  /** A longer text is condensed. */
  readonly width?: number;
}

const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}]/u;

/** Keeps the punctuation of a right-to-left line at its left end. */
const directed = (markup: string, content: string): string =>
  STARTS_RIGHT_TO_LEFT.test(content) ? `\u202B${markup}\u202C` : markup;

/** Programs misplace tiny type, so all is set at size 100 and scaled down. */
function setLine(markup: string, x: number, y: number, type: Type, squeeze = 1): string {
  const scale = type.size / 100;
  const attributes = {
    transform: `matrix(${[scale * squeeze, 0, 0, scale, x, y].map(round).join(' ')})`,
    'text-anchor': type.anchor,
    'font-weight': type.bold && 'bold',
    fill: type.fill,
  };
  return markup && element('text', attributes, markup);
}

/** One line, with `y` as its baseline. */
export function text(content: string, x: number, y: number, type: Type): string {
  const natural = measure(content) * type.size * (type.bold ? BOLD_WIDTH : 1);
  return setLine(
    directed(escapeXml(content), content),
    x,
    y,
    type,
    Math.min(1, (type.width ?? Infinity) / natural || 1),
  );
}

/** Capitals or figures, centred on a place. */
export const label = (content: string, x: number, y: number, type: Type): string =>
  text(content, x, y + type.size * MIDDLE, { anchor: 'middle', ...type });

/** A stretch of a paragraph, with the attributes of its `tspan`. */
export interface Span {
  readonly text: string;
  readonly style?: Attributes;
}

/** Breaks at spaces, after hyphens and, where one word is too long, anywhere. */
function breakLines(spans: readonly Span[], room: number): Span[][] {
  const lines: Span[][] = [[]];
  let used = 0;
  const breakLine = (): void => void ([lines[lines.length], used] = [[], 0]);
  for (const { text: whole, style } of spans) {
    const weight = style?.['font-weight'] ? BOLD_WIDTH : 1;
    for (const word of whole.split(/(?<=[ \n]|\p{L}-)|(?=\n)/u)) {
      for (const piece of measure(word) * weight > room ? word.split(/(?!\p{M})/u) : [word]) {
        if (piece === '\n' || (used && used + measure(piece.trimEnd()) * weight > room))
          breakLine();
        if (!used && !piece.trim()) continue;
        const line = lines.at(-1)!;
        const before = line.length && line.at(-1)!.style === style ? line.pop()!.text : '';
        line.push({ text: before + piece, style });
        used += measure(piece) * weight;
      }
    }
  }
  return lines.filter((line) => line.length);
}

/** Text broken into lines of at most `width`. */
export function paragraph(content: string | readonly Span[], width: number, type: Type): Drawing {
  const spans = typeof content === 'string' ? [{ text: content }] : content;
  const lines = breakLines(spans, width / type.size / (type.bold ? BOLD_WIDTH : 1));
  const markup = lines.map((line, i) => {
    const parts = line.map(({ text, style }) =>
      style ? element('tspan', style, escapeXml(text)) : escapeXml(text),
    );
    return setLine(
      directed(parts.join('').trimEnd(), spans[0]!.text),
      0,
      (0.95 + i * LINE_HEIGHT) * type.size,
      type,
    );
  });
  return { width, height: lines.length * LINE_HEIGHT * type.size, markup: markup.join('') };
}

/** About 9 points. */
export const BODY: Type = { size: 3.2 };

export const captioned = (caption: string, drawing: Drawing): Drawing =>
  column([paragraph(caption, Math.max(drawing.width, 14), { ...BODY, bold: true }), drawing], 1.5);
