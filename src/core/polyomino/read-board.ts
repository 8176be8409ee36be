import type { Reader } from '../input/file.js';
import { DEFAULT_BACKGROUND, readHexColor } from './color.js';
import { refuse } from './fault.js';
import { readIni, required, type Section } from './ini.js';
import { readCells } from './polygon.js';
import { createRules } from './rules.js';
import { bounds, cellKey } from './shape.js';
import type { BoardDesign, Color, LabelStyle, PolyominoRules } from './types.js';

const MAX_FIGURES = 250;
const MAX_PIECE_CELLS = 250_000;

/** The sections `BlockN` or `BarrierN` by rising N, gaps or not. */
function numbered(sections: Map<string, Section>, prefix: string): [number, Section][] {
  const found = [...sections]
    .filter(([name]) => RegExp(`^${prefix}\\d{1,9}$`).test(name))
    .map(([name, section]): [number, Section] => [+name.slice(prefix.length), section]);
  const extra = found[MAX_FIGURES]?.[1];
  if (extra) refuse('count', extra, prefix);
  return found.sort(([a], [b]) => a - b);
}

async function readDesign(sections: Map<string, Section>): Promise<BoardDesign> {
  const general = sections.get('general')!;
  const board = sections.get('board') ?? refuse('board', {}, general.entries.has('boardfile'));
  const setting = (key: string, pattern: RegExp, fault: 'flag' | 'number'): string => {
    const entry = general.entries.get(key);
    return entry?.value ? (pattern.test(entry.value) ? entry.value : refuse(fault, entry)) : '';
  };
  const flag = (key: string): boolean => /^[t1]/i.test(setting(key, /^(true|false|0|1)$/i, 'flag'));
  const number = (key: string): number => +setting(key, /^\d{1,30}(\.\d+)?$/, 'number');

  const named = [...sections.values()].some(({ entries }) =>
    [...entries].some(([key, { value }]) => key.endsWith('color') && !readHexColor(value)),
  );
  const names = named ? await import('./color-names.js') : undefined;
  const color = (section: Section, key: string): Color | undefined => {
    const text = section.entries.get(`${key}color`)?.value ?? '';
    return readHexColor(text) ?? names?.readColorName(text);
  };
  const paint = (section: Section): LabelStyle => ({
    color: color(section, ''),
    borderColor: color(section, 'border'),
  });
  const labels = (section?: Section): LabelStyle | undefined =>
    section && {
      ...paint(section),
      textColor: color(section, 'text'),
      textHighlightColor: color(section, 'texthighlight'),
    };
  const background = color(general, 'bg') ?? DEFAULT_BACKGROUND;

  const area = readCells(board, false);
  const [left, top, width, height] = bounds(area);
  if (left || top || area.length !== width * height) {
    refuse('rect', required(board, 'Polygon'));
  }

  let pieceCells = 0;
  const pieces = numbered(sections, 'block').map(([id, section]) => {
    const cells = readCells(section, true);
    if ((pieceCells += cells.length) > MAX_PIECE_CELLS) refuse('cells', section);
    return { id, cells, ...paint(section) };
  });
  if (!pieces[0]) refuse('block');

  // Where barriers overlap, the later one is on top.
  const taken = new Set<number>();
  const barriers = numbered(sections, 'barrier')
    .reverse()
    .map(([, section]) => {
      const cells = readCells(section, true, [0, 0, width, height]).filter(
        (cell) => taken.size < taken.add(cellKey(cell)).size,
      );
      const { color = '#000000', borderColor } = paint(section);
      return color === background ? { cells } : { cells, color, borderColor };
    })
    .filter(({ cells }) => cells[0])
    .reverse();

  return {
    width,
    height,
    pieces,
    barriers,
    notAllPiecesNeeded: flag('notallpiecesneeded'),
    freestyle: flag('freestyle'),
    possibleSolutions: Math.round(number('possiblesolutions')) || undefined,
    gridSize: number('gridsize') || 25,
    background,
    ...paint(board),
    gridColor: color(board, 'grid'),
    day: labels(sections.get('day')),
    month: labels(sections.get('month')),
  };
}

/** Reads an iQPuzzle board for play. It leaves out the warnings, which a page has no use for. */
export const readBoard: Reader<PolyominoRules> = async (file, { date }) => {
  try {
    return createRules(await readDesign(readIni(file.text())), date);
  } catch (thrown) {
    return (await import('./explain.js')).explain(thrown);
  }
};
