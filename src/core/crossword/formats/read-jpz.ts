import { fail, PuzzleError } from '../../game/error.js';
import { quote } from '../../game/quote.js';
import type { Point } from '../../game/puzzle.js';
import type { PuzzleFile } from '../../input/file.js';
import type { Crossword } from '../types.js';
import { checkWordCells, Draft, isShade, refuseKind, type WordDraft } from './draft.js';
import {
  child,
  children,
  innerHtml,
  localName,
  readXml,
  type Element,
  type XmlFile,
} from './xml.js';

const SIDES = { T: 'top', R: 'right', B: 'bottom', L: 'left' };

const isSet = (element: Element, name: string): boolean =>
  /^(true|1)$/i.test(element.attributes[name] ?? '');

class JpzReader {
  readonly draft: Draft;
  /** By the id of their word. */
  private readonly cellClues = new Map<string, { clue: Element; clueCell: Point }>();
  private readonly marks: [string, Point][] = [];
  private cellsNamed = 0;

  constructor(
    private readonly xml: XmlFile,
    private readonly crossword: Element,
    lang?: string,
  ) {
    const grid =
      child(crossword, 'grid') ?? fail('syntax', 'Expected a <grid>.', xml.lineOf(crossword));
    this.draft = this.at(
      grid,
      () => new Draft(Number(grid.attributes.width), Number(grid.attributes.height), lang),
    );
    const cells = children(grid, 'cell');
    for (const cell of cells) this.at(cell, () => this.readCell(cell));
    for (const cell of cells) {
      const bars = Object.entries(SIDES).filter(([, side]) => isSet(cell, `${side}-bar`));
      if (bars.length)
        this.draft.addBars(this.pointsOf(cell)[0]!, bars.map(([key]) => key).join(''));
    }
    if (child(grid, 'background-picture')) this.draft.drop('Pictures');
    this.readWords();
    this.draft.numberPrizeCells(this.marks);
  }

  /** Gives any refusal the line of the element that caused it. */
  private at<T>(element: Element, read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof PuzzleError) || error.line) throw error;
      return fail(error.code, error.message, this.xml.lineOf(element));
    }
  }

  /** A coordinate counts from 1, and may be a range that runs either way. */
  private range({ attributes }: Element, axis: 'x' | 'y', size: number): number[] {
    const text = attributes[axis] ?? '';
    const [, first, last = first] = /^(\d+)(?:\s*[-–—]\s*(\d+))?$/.exec(text.trim()) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(Math.min(from, to) >= 1 && Math.max(from, to) <= size)) {
      fail('syntax', `${axis} is ${quote(text)}; expected a number or a range from 1 to ${size}.`);
    }
    return Array.from(
      { length: Math.abs(to - from) + 1 },
      (_, i) => from - 1 + (to < from ? -i : i),
    );
  }

  private pointsOf(element: Element): Point[] {
    const xs = this.range(element, 'x', this.draft.width);
    const ys = this.range(element, 'y', this.draft.height);
    checkWordCells((this.cellsNamed += xs.length * ys.length));
    return ys.flatMap((y) => xs.map((x): Point => [x, y]));
  }

  private readCell(cell: Element): void {
    const { draft } = this;
    const { type = 'letter', solution, number, 'solve-state': state } = cell.attributes;
    const points = this.pointsOf(cell);
    const clues = children(cell, 'clue');
    const hasPicture = !!child(cell, 'background-picture');
    if (hasPicture) draft.drop('Pictures');
    const isGiven = type === 'clue' && !!solution && !clues.length;
    if (isGiven || (type === 'letter' && (solution || !hasPicture || points.length === 1))) {
      for (const at of points) {
        draft.setLetter(at, {
          solution,
          given: isGiven || isSet(cell, 'hint') ? solution : '',
          saved: state,
          number,
          circled: !!cell.attributes['background-shape'],
          shaded: isShade(cell.attributes['background-color'] ?? ''),
        });
      }
      const mark = cell.attributes['bottom-right-number'] ?? cell.attributes['top-right-number'];
      if (mark) this.marks.push([mark, points[0]!]);
      return;
    }
    for (const [x, y] of points) draft.cells[y]![x] = { type: type === 'void' ? 'void' : 'block' };
    for (const clue of clues) {
      const { word } = clue.attributes;
      if (word) this.cellClues.set(word, { clue, clueCell: points[0]! });
      else if (clue.text.trim()) draft.drop('Texts in cells that belong to no word');
    }
  }

  private readWords(): void {
    const { draft } = this;
    const words = new Map<string | undefined, { word: Element; cells: Point[] }>();
    for (const word of children(this.crossword, 'word')) {
      const parts = [...(word.attributes.x ? [word] : []), ...children(word, 'cells')];
      const cells = parts.flatMap((part) => this.at(part, () => this.pointsOf(part)));
      const isPrize =
        isSet(word, 'keyword') && cells.length && cells.every((at) => draft.letterAt(at));
      if (isPrize) draft.solutionCells ??= cells;
      words.set(word.attributes.id, { word, cells });
    }

    const done = new Set<string | undefined>();
    const add = (clue: Element, details: Omit<WordDraft, 'cells'>): void => {
      const id = clue.attributes.word;
      // A link ("See 4") only points to the clue of a word in several parts.
      if (clue.attributes['is-link'] && !words.has(id)) return;
      this.at(clue, () => {
        const { cells } =
          words.get(id) ??
          fail('syntax', `This clue is for word ${quote(id ?? '')}, but no <word> has that id.`);
        draft.addWord({ ...details, cells });
      });
      done.add(id);
    };
    const brokenInCell = (clue: Element): string =>
      innerHtml(clue).replace(/\\n/g, '\n').replace(/\\-/g, '\u00AD');

    const listed = children(this.crossword, 'clues').flatMap((clues) => {
      const list = draft.text(innerHtml(child(clues, 'title')));
      return children(clues, 'clue').map((clue) => ({ clue, list }));
    });
    const mainClues = new Set(
      listed
        .filter(({ clue }) => !clue.attributes['is-link'])
        .map(({ clue }) => clue.attributes.word),
    );
    for (const { clue, list } of listed) {
      const { word = '', number, format, 'is-link': isLink } = clue.attributes;
      if (isLink && mainClues.has(word)) continue;
      const inCell = this.cellClues.get(word);
      const html = innerHtml(clue);
      if (!inCell) add(clue, { html, list, number, enumeration: format });
      else if (html.trim()) {
        const short = draft.text(brokenInCell(inCell.clue));
        const formatted = short === draft.text(html) ? '' : short;
        add(clue, { html: brokenInCell(clue), clueCell: inCell.clueCell, formatted });
      }
    }
    for (const [id, { clue, clueCell }] of this.cellClues) {
      if (!done.has(id)) add(clue, { html: brokenInCell(clue), clueCell });
    }

    // A word without a clue is kept where its cells could not be reached otherwise.
    const covered = new Set(draft.words.flatMap(({ cells }) => cells.map(String)));
    for (const { word, cells } of draft.words.length ? words.values() : []) {
      if (cells.every((at) => covered.has(`${at}`)) || cells === draft.solutionCells) continue;
      this.at(word, () =>
        draft.addWord({ cells, html: '', number: draft.letterAt(cells[0]!)?.number }),
      );
    }
  }
}

/** Reads Crossword Compiler's XML. */
export function readJpz(file: PuzzleFile, lang?: string): Crossword {
  const xml = readXml(file);
  const { root } = xml;
  const puzzle =
    localName(root) === 'rectangular-puzzle' ? root : child(root, 'rectangular-puzzle');
  const crossword = child(puzzle, 'crossword');
  if (!crossword) {
    const other = children(puzzle).find(
      (element) => !/^(metadata|instructions)$/.test(localName(element)),
    );
    if (other) refuseKind(localName(other));
    fail('syntax', 'Expected a <crossword> inside a <rectangular-puzzle>.');
  }
  const { draft } = new JpzReader(xml, crossword, lang);
  const settings = child(root, 'applet-settings');
  const field = (name: string): string =>
    innerHtml(child(child(puzzle, 'metadata'), name)).trim() ||
    innerHtml(child(settings, name)).trim();
  const instructions = [innerHtml(child(puzzle, 'instructions')).trim(), field('description')];
  return draft.finish({
    title: field('title'),
    author: field('creator'),
    copyright: field('copyright') || field('rights'),
    instructions: [...new Set(instructions)].join('\n'),
    closingMessage: field('completion'),
  });
}
