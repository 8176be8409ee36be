import { measureDensity } from '../../../src/core/crossword/generator/measure.js';
import { createSpelling } from '../../../src/core/crossword/spelling.js';
import type { Crossword } from '../../../src/core/crossword/types.js';
import { plural } from '../../../src/core/game/plural.js';
import type { Rules } from '../../../src/core/game/puzzle.js';
import type { PolyominoRules } from '../../../src/core/polyomino/types.js';
import type { SearchOptions } from '../../../src/core/task/run.js';
import type { PuzzleElement } from '../../../src/elements/base/puzzle-element.js';
import type { PolyominoBoard } from '../../../src/index.js';

export interface Verdict {
  readonly tone: 'good' | 'bad' | 'open';
  readonly text: string;
  /** More time may tell more. */
  readonly unfinished?: boolean;
}

/** A quick answer first, and a better one for an author who waits. */
const TIME_LIMITS = [1500, 10_000];
const UNSOLVABLE: Verdict = { tone: 'bad', text: 'This cannot be solved.' };
const UNKNOWN: Verdict = {
  tone: 'open',
  text: 'No solution found so far. There may be none.',
  unfinished: true,
};

const solvable = (how: string): Verdict => ({ tone: 'good', text: `It can be solved in ${how}.` });

function judgeCrossword(crossword: Crossword): Verdict {
  const size = `${plural(crossword.words.length, 'word')} on ${crossword.width}×${crossword.height}`;
  if (!createSpelling(crossword).hasSolution) {
    return { tone: 'open', text: `${size}. The file has no answers, so nothing can be checked.` };
  }
  const crossed = Math.max(0, Math.round(100 * measureDensity(crossword).crossedShare));
  return { tone: 'good', text: `It can be solved: ${size}, with ${crossed}% of letters crossed.` };
}

async function judgeMoves(tag: PuzzleElement, options: SearchOptions): Promise<Verdict> {
  const { status, moves, optimal } = await tag.findSolution(options);
  if (status !== 'solved') return status === 'unknown' ? UNKNOWN : UNSOLVABLE;
  const proof = optimal ? 'and no fewer' : 'perhaps fewer';
  return { ...solvable(`${plural(moves.length, 'move')}, ${proof}`), unfinished: !optimal };
}

async function judgeTilings(tag: PolyominoBoard, options: SearchOptions): Promise<Verdict> {
  const { tilings, distinct, complete } = await tag.countTilings(options);
  if (tilings && complete) {
    const all = ` (${tilings.toLocaleString('en')} with turns and mirror images)`;
    return solvable(plural(distinct, 'way') + (distinct < tilings ? all : ''));
  }
  if (complete) return UNSOLVABLE;
  // The search for one tiling gets further than the count does.
  const one = tilings ? undefined : await judgeMoves(tag, options);
  if (one && one.tone !== 'good') return one;
  return { ...solvable(`at least ${plural(tilings || 1, 'way')}`), unfinished: true };
}

/** Says whether the puzzle in the tag can be solved, and in how many moves or ways. */
export async function* judge(
  tag: PuzzleElement,
  rules: Rules,
  signal: AbortSignal,
): AsyncGenerator<Verdict> {
  if (rules.kind === 'crossword') return yield judgeCrossword(rules.board as Crossword);
  if (rules.kind === 'polyomino' && (rules as PolyominoRules).board.freestyle) {
    return yield { tone: 'open', text: 'A freestyle table has nothing to solve.' };
  }
  if (tag.solved) return yield { tone: 'open', text: 'It starts solved.' };
  const { position } = tag;
  for (const timeLimit of TIME_LIMITS) {
    const options = { signal, timeLimit };
    const verdict = await (rules.kind === 'polyomino'
      ? judgeTilings(tag as PolyominoBoard, options)
      : judgeMoves(tag, options));
    yield verdict;
    // Another search would start from wherever the author has played to.
    if (!verdict.unfinished || tag.position !== position) return;
  }
}
