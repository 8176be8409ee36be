// Pictures for print, as SVG text. Nothing here needs a style sheet, so layout programs can place them.
import type { Point } from '../game/puzzle.js';
import { escapeHtml } from './page.js';

/** Markup that lies in a box whose top left corner is 0,0. On a sheet, lengths are millimetres. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly markup: string;
}

export type Attributes = Readonly<Record<string, string | number | false | undefined>>;

export const INK = '#000';
export const PAPER = '#fff';
/** What fits on A4 and on US Letter, inside the margins. */
export const PAGE_WIDTH = 180;
const PAGE_HEIGHT = 255;
const MARGIN = 2;

export const round = (value: number): number => +value.toFixed(5);

/** XML has no way to write most control characters, or half a surrogate pair. */
export const escapeXml = (text: string): string =>
  escapeHtml(text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));

/** `content` is markup; text goes through `escapeXml` first. */
export function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined || value === false
      ? ''
      : ` ${key}="${typeof value === 'number' ? round(value) : escapeXml(value)}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

export const path = (data: string, fill = 'none', line = 0, more: Attributes = {}): string =>
  data &&
  element('path', {
    d: data.replace(/\d+\.\d{5,}/g, (number) => `${+(+number).toFixed(4)}`),
    fill,
    ...(line && { stroke: INK, 'stroke-width': line }),
    ...more,
  });

export const square = (x: number, y: number, height = 1): string => `M${x} ${y}h1v${height}h-1z`;

export const squares = (cells: readonly Point[]): string =>
  cells.map(([x, y]) => square(x, y)).join('');

export const moved = (markup: string, x: number, y: number): string =>
  element('g', { transform: `translate(${round(x)} ${round(y)})` }, markup);

export const scaled = (
  { width, height, markup }: Drawing,
  across: number,
  down = across,
): Drawing => ({
  width: width * across,
  height: height * down,
  markup: element('g', { transform: `scale(${round(across)} ${round(down)})` }, markup),
});

const most = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

type Parts = readonly (Drawing | false | undefined)[];

const present = (parts: Parts): Drawing[] =>
  parts.filter((part): part is Drawing => !!part && part.height > 0);

/** One below the other. `align` is 0 for left and 0.5 for centred. */
export function column(parts: Parts, gap = 0, align = 0): Drawing {
  const all = present(parts);
  const width = most(all.map((part) => part.width));
  let y = 0;
  const placed = all.map((part) => {
    const markup = moved(part.markup, (width - part.width) * align, y);
    y += part.height + gap;
    return markup;
  });
  return { width, height: Math.max(0, y - gap), markup: placed.join('\n') };
}

/** Side by side. `align` is 0 for the top and 0.5 for centred. */
export function row(parts: Parts, gap = 0, align = 0): Drawing {
  const all = present(parts);
  const height = most(all.map((part) => part.height));
  let x = 0;
  const placed = all.map((part) => {
    const markup = moved(part.markup, x, (height - part.height) * align);
    x += part.width + gap;
    return markup;
  });
  return { width: Math.max(0, x - gap), height, markup: placed.join('\n') };
}

/** Centred rows, each as full as `width` allows. */
export function flow(parts: readonly Drawing[], width: number, gap: number): Drawing {
  const rows: Drawing[][] = [];
  let used = Infinity;
  for (const part of parts) {
    if ((used += gap + part.width) > width) [rows[rows.length], used] = [[], part.width];
    rows.at(-1)!.push(part);
  }
  return column(
    rows.map((line) => row(line, gap, 0.5)),
    gap,
    0.5,
  );
}

/** A whole SVG file, at its true size unless that is more than a page. */
export function toSvg({ width, height, markup }: Drawing, title: string, lang?: string): string {
  const [across, down] = [width + 2 * MARGIN, height + 2 * MARGIN];
  const fit = Math.min(1, PAGE_WIDTH / width, PAGE_HEIGHT / height);
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    'xml:lang': lang,
    width: `${(across * fit).toFixed(1)}mm`,
    height: `${(down * fit).toFixed(1)}mm`,
    viewBox: `0 0 ${round(across)} ${round(down)}`,
    'font-family': "Helvetica, Arial, 'Liberation Sans', sans-serif",
    'font-size': 100,
    'text-rendering': 'geometricPrecision',
  };
  const content = [
    element('title', {}, escapeXml(title)),
    element('rect', { width: across, height: down, fill: PAPER }),
    moved(markup, MARGIN, MARGIN),
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('svg', root, `\n${content.join('\n')}\n`)}\n`;
}
