import { fail } from '../../game/error.js';
import type { Point } from '../../game/puzzle.js';
import type { PuzzleFile } from '../../input/file.js';
import type { Crossword } from '../types.js';
import { Draft, isShade, refuseKind } from './draft.js';
import { readClues } from './ipuz-clues.js';
import {
  asList,
  asObject,
  asText,
  isObject,
  parseObject,
  type JsonObject,
} from '../../input/json.js';

const DROPPED_STYLES = {
  Pictures: ['image', 'imagebg'],
  'Dotted, dashed and divided cells': ['dotted', 'dashed', 'divided'],
  'Labels inside cells': ['label'],
};

function checkKind(ipuz: JsonObject): string[] {
  const kinds = [ipuz.kind].flat().map(asText).filter(Boolean);
  if (!kinds.length && !ipuz.puzzle)
    fail('format', 'This JSON is not an ipuz file: it has no “kind”.');
  const names = kinds.map((kind) => kind.split('#')[0]!.toLowerCase());
  // GNOME Crosswords lists its other kinds as extensions of the crossword.
  const other =
    names.find((name) => /acrostic|nonogram|sudoku|wordsearch|code/.test(name)) ??
    (names.some((name) => name.includes('/crossword')) ? undefined : names[0]);
  if (other !== undefined) refuseKind(other.replace(/^.*?\.org\//, ''));
  return names;
}

function readRows(ipuz: JsonObject, key: string, { width, height }: Draft): (at: Point) => unknown {
  const rows = asList(ipuz[key]).map(asList);
  if (rows.length || key === 'puzzle') {
    if (rows.length !== height)
      fail('syntax', `“${key}” has ${rows.length} rows; expected ${height}.`);
    const y = rows.findIndex((row) => row.length !== width);
    if (y >= 0)
      fail('syntax', `Row ${y + 1} of “${key}” has ${rows[y]!.length} cells; expected ${width}.`);
  }
  return ([x, y]) => rows[y]?.[x];
}

function readGrid(ipuz: JsonObject, draft: Draft): [string, Point][] {
  const block = asText(ipuz.block) || '#';
  const empty = asText(ipuz.empty ?? 0);
  const puzzleAt = readRows(ipuz, 'puzzle', draft);
  const solutionAt = readRows(ipuz, 'solution', draft);
  const savedAt = readRows(ipuz, 'saved', draft);
  const valueOf = (value: unknown): string => {
    const inner = isObject(value) ? (value.value ?? [value.Across, value.Down]) : value;
    const choices = [inner].flat().map(asText).filter(Boolean);
    if (new Set(choices).size > 1)
      draft.warn('Where a cell has several solutions, only the first counts.');
    return choices[0] ?? '';
  };
  // The digit "0" can be an answer, though the number 0 stands for an empty cell.
  const lettersOf = (value: unknown, zeroIsDigit = false): string => {
    const text = valueOf(value);
    const isDigit = zeroIsDigit && text === '0' && value !== 0;
    return text === block || (text === empty && !isDigit) ? '' : text;
  };
  const hasAnswers = [...draft.points()].some((at) => lettersOf(solutionAt(at)));
  const savesNumbers = [...draft.points()].some((at) => savedAt(at) === 0);
  const bars: [Point, string][] = [];
  const marks: [string, Point][] = [];

  for (const at of draft.points()) {
    const entry = puzzleAt(at);
    const {
      cell = empty,
      style: named,
      value,
    } = isObject(entry) ? entry : ({ cell: entry } as JsonObject);
    const style = asObject(typeof named === 'string' ? asObject(ipuz.styles)[named] : named);
    const label = asText(cell);
    for (const [what, keys] of Object.entries(DROPPED_STYLES)) {
      if (keys.some((key) => style[key])) draft.drop(what);
    }
    bars.push([at, asText(style.barred).toUpperCase()]);
    if (cell === null && !lettersOf(solutionAt(at))) continue;
    if (label === block || valueOf(solutionAt(at)) === block) {
      draft.cells[at[1]]![at[0]] = { type: 'block' };
      continue;
    }
    const { TL: corner, ...otherMarks } = asObject(style.mark);
    const number = label === empty || label === '0' ? '' : label;
    for (const mark of [number && corner, ...Object.values(otherMarks)].map(asText)) {
      if (mark) marks.push([mark, at]);
    }
    if (style.shapebg && style.shapebg !== 'circle')
      draft.warn('Shapes in cells are shown as circles.');
    draft.setLetter(at, {
      solution: lettersOf(solutionAt(at), hasAnswers),
      given: lettersOf(value, true),
      saved: lettersOf(savedAt(at), savesNumbers),
      number: number || asText(corner),
      circled: !!style.shapebg,
      shaded: !!style.highlight || isShade(asText(style.color)),
    });
  }
  for (const [at, sides] of bars) draft.addBars(at, sides);
  return marks;
}

export function readIpuz(file: PuzzleFile, lang?: string): Crossword {
  const ipuz = parseObject(file.text());
  const kinds = checkKind(ipuz).join();
  const { width, height } = asObject(ipuz.dimensions);
  const draft = new Draft(+asText(width), +asText(height), lang);
  const marks = readGrid(ipuz, draft);
  if (kinds.includes('diagramless'))
    draft.warn('This diagramless crossword is shown with its diagram.');
  readClues(ipuz, draft, kinds.includes('arrowword') || ipuz.clueplacement === 'blocks');
  draft.numberPrizeCells(marks);
  return draft.finish({
    title: asText(ipuz.title),
    author: asText(ipuz.author),
    copyright: asText(ipuz.copyright),
    instructions: [...new Set([ipuz.intro, ipuz.notes].map(asText))].join('\n'),
    closingMessage: asText(ipuz.explanation),
  });
}
