import type { Point } from '../../game/puzzle.js';
import type { Cell, Crossword, Word } from '../types.js';
import { compact } from './draft.js';
import { FORMATTED_KEY } from './ipuz-clues.js';
import { escapeHtml } from './markup.js';

const html = (text = ''): string => escapeHtml(text).replace(/\n/g, '<br>');
const asNumber = (label = ''): number | string => (/^[1-9]\d{0,8}$/.test(label) ? +label : label);

function clueHtml({ clue, runs = [{ text: clue, emphasis: [] }] }: Word): string {
  const marked = runs.map(({ text, emphasis }) =>
    emphasis.reduceRight((inner, tag) => `<${tag}>${inner}</${tag}>`, html(text)),
  );
  return marked.join('');
}

function listOf({ cells: [first, second], heading, clueCell }: Word): string {
  if (heading) return `Clues:${heading}`;
  if (clueCell) return 'Clues';
  return second && second[0] === first![0] ? 'Down' : 'Across';
}

function puzzleCell(cell: Cell, block: string, prizeNumber: number): unknown {
  if (cell.type !== 'letter') return cell.type === 'block' ? block : null;
  const style = compact({
    shapebg: cell.circled && 'circle',
    highlight: cell.shaded,
    barred: (cell.barRight ? 'R' : '') + (cell.barBelow ? 'B' : ''),
    mark: prizeNumber && { BR: `${prizeNumber}` },
  });
  const extras = compact({ style: Object.keys(style).length && style, value: cell.given });
  const label = asNumber(cell.number) || 0;
  return Object.keys(extras).length ? { cell: label, ...extras } : label;
}

/** One row or clue a line, so that the file can be read and edited. */
function format(value: unknown, indent = ''): string {
  const inner = `${indent}  `;
  if (Array.isArray(value) && typeof value[0] === 'object') {
    return `[\n${value.map((item) => inner + JSON.stringify(item)).join(',\n')}\n${indent}]`;
  }
  if (typeof value !== 'object' || Array.isArray(value)) return JSON.stringify(value);
  const fields = Object.entries(value!).map(
    ([key, field]) => `${inner}${JSON.stringify(key)}: ${format(field, inner)}`,
  );
  return `{\n${fields.join(',\n')}\n${indent}}`;
}

/** Writes ipuz version 2, with cells counted from 0. Without `solution`, no answer is left in it. */
export function writeIpuz(
  crossword: Crossword,
  { solution = true }: { readonly solution?: boolean } = {},
): string {
  const { width, height, cells, words, solutionCells } = crossword;
  const letters = cells.flat().filter((cell) => cell.type === 'letter');
  const isUsed = (text: string): boolean =>
    letters.some((cell) => [cell.solution, cell.given, cell.saved, cell.number].includes(text));
  let block = '#';
  while (isUsed(block)) block += '#';
  const grid = (key: 'solution' | 'saved'): unknown =>
    solution &&
    letters.some((cell) => cell[key]) &&
    cells.map((row) =>
      row.map((cell) => (cell.type === 'letter' ? (cell[key] ?? 0) : puzzleCell(cell, block, 0))),
    );
  const answerOf = (points: readonly Point[]): string | false => {
    const parts = points
      .map(([x, y]) => cells[y]![x]!)
      .map((cell) => cell.type === 'letter' && cell.solution);
    return solution && parts.every(Boolean) && parts.join('');
  };
  const prizeNumbers = new Map(solutionCells?.map((at, i) => [`${at}`, i + 1]));
  const clues: Record<string, object[]> = {};
  for (const word of words) {
    (clues[listOf(word)] ??= []).push({
      ...compact({ number: asNumber(word.number) }),
      clue: clueHtml(word),
      ...compact({
        location: word.clueCell,
        cells: word.cells,
        answer: word.clueCell && answerOf(word.cells),
        [FORMATTED_KEY]: word.formatted,
      }),
    });
  }
  const isArrowword = words.some(({ clueCell }) => clueCell);
  const ipuz = compact({
    version: 'http://ipuz.org/v2',
    kind: [`http://ipuz.org/crossword${isArrowword ? '/arrowword' : ''}#1`],
    title: html(crossword.title),
    author: html(crossword.author),
    copyright: html(crossword.copyright),
    intro: html(crossword.instructions),
    // The closing message often gives the prize word away.
    explanation: solution && html(crossword.closingMessage),
    clueplacement: isArrowword && 'blocks',
    block: block !== '#' && block,
    dimensions: { width, height },
    puzzle: cells.map((row, y) =>
      row.map((cell, x) => puzzleCell(cell, block, prizeNumbers.get(`${x},${y}`) ?? 0)),
    ),
    solution: grid('solution'),
    saved: grid('saved'),
    zones: solutionCells?.length && [{ cells: solutionCells }],
    answer: solutionCells && answerOf(solutionCells),
    clues,
  });
  return `${format(ipuz)}\n`;
}
