import { fail } from '../../game/error.js';
import { quote } from '../../game/quote.js';
import type { Point } from '../../game/puzzle.js';

import { splitLetters } from '../letters.js';
import { MAX_GRID_SIDE } from '../types.js';
import { ACROSS, checkWordCells, DOWN, type Draft } from './draft.js';
import { asList, asObject, asText, isObject, type JsonObject } from '../../input/json.js';

/** Our one extension: ipuz has no field for a clue as it is broken for its cell. */
export const FORMATTED_KEY = 'puzzle-elements:formatted';

const STEPS = new Map<string, Point>([
  ['across', ACROSS],
  ['down', DOWN],
  ['diagonal', [1, 1]],
  ['diagonal up', [1, -1]],
  ['diagonal down left', [-1, 1]],
  ['diagonal up left', [-1, -1]],
]);

const stepOf = (key: unknown): Point | undefined =>
  STEPS.get(asText(key).split(':')[0]!.trim().toLowerCase());

/** A clue is an object, a pair of number and text, or only text. */
function asClue(value: unknown): JsonObject {
  if (isObject(value)) return value;
  if (!Array.isArray(value)) return { clue: value };
  const [number, clue, enumeration] = value;
  return { [Array.isArray(number) ? 'numbers' : 'number']: number, clue, enumeration };
}

function asPoint(value: unknown, origin: number): Point {
  const [x, y] = asList(value);
  return [parseFloat(asText(x)) - origin, parseFloat(asText(y)) - origin];
}

const cellsOf = ({ cells }: JsonObject, origin: number): Point[] =>
  asList(cells).map((cell) => asPoint(cell, origin));

const lettersOf = (draft: Draft, answer: unknown): string =>
  draft.capitals(asText(answer).slice(0, 1000).replace(/['’-]/g, ''));

/** Some files have their solution only as the answers of their clues. */
function takeAnswer(draft: Draft, cells: readonly Point[], answer: unknown): void {
  const letters = splitLetters(lettersOf(draft, answer));
  if (letters.length !== cells.length) return;
  cells.forEach((at, i) => {
    const cell = draft.letterAt(at);
    if (cell && (cell.solution ??= letters[i]) !== letters[i]) {
      fail(
        'syntax',
        `${quote(asText(answer))} puts ${letters[i]} at ${at}, where another answer has ${cell.solution}.`,
      );
    }
  });
}

function spells(draft: Draft, cells: readonly Point[], answer: unknown): boolean {
  const letters = lettersOf(draft, answer);
  return !!letters && letters === cells.map((at) => draft.letterAt(at)?.solution).join('');
}

/** Programs count from 0 or from 1. Letter cells decide, then blocks, numbers and answers. */
function findOrigin(draft: Draft, clues: readonly JsonObject[]): number {
  const fit = (origin: number): number =>
    clues.reduce((sum, clue) => {
      const cells = cellsOf(clue, origin);
      const signs = [
        draft.isBlock(asPoint(clue.location, origin)),
        cells[0] && draft.letterAt(cells[0])?.number === asText(clue.number),
        spells(draft, cells, clue.answer),
      ];
      return sum + (cells.every((at) => draft.letterAt(at)) ? signs.filter(Boolean).length : -1e6);
    }, 0);
  return fit(1) > fit(0) ? 1 : 0;
}

/** The word of an arrowword clue that has only its block: straight on, or by its answer. */
function wordBeside(
  draft: Draft,
  [x, y]: Point,
  step: Point | undefined,
  answer: unknown,
): Point[] {
  const runs = (step ? [step] : [ACROSS, DOWN]).flatMap(([dx, dy]) =>
    (
      [
        [x + dx, y + dy],
        [x + dy, y + dx],
        [x - dy, y - dx],
      ] as const
    )
      .filter((start) => draft.startsRun(start, [dx, dy]))
      .map((start) => draft.run(start, [dx, dy])),
  );
  const straight = step ? draft.run([x + step[0], y + step[1]], step) : [];
  const named = runs.find((cells) => spells(draft, cells, answer));
  return named ?? (straight.length > 1 ? straight : runs.length === 1 ? runs[0]! : []);
}

/** The block of an arrowword clue that has only its word: before the first letter, or beside it. */
function blockBeside(draft: Draft, [first, second]: readonly Point[]): Point | undefined {
  if (!first || !second) return undefined;
  const [x, y] = first;
  const [dx, dy] = [second[0] - x, second[1] - y];
  const places: Point[] = [
    [x - dx, y - dy],
    [x - dy, y - dx],
    [x + dy, y + dx],
  ];
  return places.find((at) => draft.isBlock(at));
}

function readZones(ipuz: JsonObject, draft: Draft, origin: number): void {
  const zones = asList(ipuz.zones).map((zone) => cellsOf(asObject(zone), origin));
  const usable = zones.filter((cells) => cells.length && cells.every((at) => draft.letterAt(at)));
  const answer = ipuz.answer ?? asList(ipuz.answers)[0];
  const hasClues = Object.keys(asObject(ipuz.clues)).some((key) => /^zones/i.test(key));
  draft.solutionCells =
    usable.find((cells) => spells(draft, cells, answer)) ??
    (zones.length === 1 && !hasClues ? usable[0] : undefined);
  checkWordCells(draft.solutionCells?.length ?? 0);
  if (zones.length > (draft.solutionCells ? 1 : 0)) draft.drop('Zones');
}

/** Reads every list of clues, and the prize word, which counts its cells as they do. */
export function readClues(ipuz: JsonObject, draft: Draft, inBlocks: boolean): void {
  const lists = Object.entries(asObject(ipuz.clues)).map(([key, list]) => ({
    key,
    clues: asList(list).map(asClue),
  }));
  // The order of keys means nothing in JSON, so the usual lists come first.
  const rank = (key: string): number => -[DOWN, ACROSS].indexOf(stepOf(key)!);
  lists.sort((a, b) => rank(a.key) - rank(b.key));
  const zones = asList(ipuz.zones).map(asObject);
  const origin = findOrigin(draft, [...lists.flatMap(({ clues }) => clues), ...zones]);
  const findsBlocks =
    inBlocks && !lists.some(({ clues }) => clues.some(({ location }) => location));
  const points = [...draft.points()];
  const numbered = new Map(points.map((at) => [draft.letterAt(at)?.number, at]));
  const starts = new Map(
    [...STEPS.values()].map((step) => [step, points.filter((at) => draft.startsRun(at, step))]),
  );
  const numberedRun = (number: unknown, step?: Point, isLater = false): Point[] => {
    const start = numbered.get(asText(number));
    if (!start) return [];
    const ways = [ACROSS, DOWN].filter((way) => draft.startsRun(start, way));
    // The later parts of a linked answer may run the other way than their list.
    const steps = step && (draft.run(start, step)[1] || !isLater) ? [step] : ways;
    return steps.length === 1 ? draft.run(start, steps[0]!) : [];
  };

  for (const { key, clues } of lists) {
    const step = stepOf(key);
    const inOrder =
      step && starts.get(step)!.length === clues.length ? starts.get(step) : undefined;
    clues.forEach((clue, i) => {
      const numbers = (clue.number == null ? asList(clue.numbers) : [clue.number]).map(asText);
      const continued = [clue.continued].flat().filter(isObject);
      // Checked before the parts are looked up, as each may cross the whole grid.
      checkWordCells((numbers.length + continued.length) * MAX_GRID_SIDE);
      const location = asPoint(clue.location, origin);
      const block = draft.isBlock(location) ? location : undefined;
      const ways = [
        () => cellsOf(clue, origin),
        () => numbers.flatMap((number, k) => numberedRun(number, step, k > 0)),
        // A linked clue may be numbered "4/12" or "4, 12".
        () =>
          (numbers[0] ?? '')
            .split(/[,/&]/, 20)
            .flatMap((part, k) => numberedRun(part.trim(), step, k > 0)),
        () => (block ? wordBeside(draft, block, step, clue.answer) : []),
        () => (inOrder && !numbers.length ? draft.run(inOrder[i]!, step!) : []),
      ];
      const own = ways.reduce<Point[]>((found, way) => (found.length ? found : way()), []);
      const taken = new Set(own.map(String));
      const rest = continued
        .map((part) => numberedRun(part.number, stepOf(part.direction) ?? step))
        .filter((cells) => cells.some((at) => !taken.has(`${at}`)))
        .flat();
      const html = asText(clue.clue);
      if (clue.image) draft.drop('Pictures');
      if (!own.length) {
        const message = `The clue ${quote(`${numbers.join()} ${draft.text(html)}`.trim())} under ${quote(key)} has no word in the grid`;
        if (step && numbers[0]) fail('syntax', `${message}: no cell has its number.`);
        return draft.warn(`${message} and is left out.`);
      }
      if (!ipuz.solution) takeAnswer(draft, [...own, ...rest], clue.answer);
      draft.addWord({
        cells: [...own, ...rest],
        html,
        clueCell: block ?? (findsBlocks && !numbers.length ? blockBeside(draft, own) : undefined),
        formatted: asText(clue[FORMATTED_KEY]),
        number: asText(clue.label) || numbers.join(', '),
        list: key.slice(key.indexOf(':') + 1).trim(),
        enumeration: ipuz.showenumerations === false ? '' : asText(clue.enumeration),
      });
    });
  }
  readZones(ipuz, draft, origin);
}
