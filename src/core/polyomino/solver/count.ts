import type { Task } from '../../task/task.js';
import type { PolyominoBoard } from '../types.js';
import { CornerCount } from './corner-count.js';
import { chooseCourse } from './course.js';
import { MaskSearch, suitsMasks } from './mask-search.js';
import { Memo } from './memo.js';
import { areasAgree } from './obstacle.js';
import { afterOpening, chooseOpenings } from './openings.js';
import { isHopeless } from './prune.js';
import { freeCells, Region } from './region.js';
import { ScanSearch } from './scan-search.js';
import { buildScanTables } from './scan-tables.js';
import type { Search } from './search.js';
import { groupShapes } from './shapes.js';
import { Symmetries } from './symmetry.js';

export interface TilingCount {
  /** The ways to cover the free cells, with equal pieces interchangeable. */
  tilings: number;
  /** The same, counting those as one that a turn or flip of the board makes equal. */
  distinct: number;
  /** If false, time ran out, and there are at least as many as the numbers say. */
  complete: boolean;
}

export function* count(board: PolyominoBoard): Task<TilingCount> {
  const none = { tilings: 0, distinct: 0, complete: true };
  if (board.freestyle || !areasAgree(board)) return none;
  if (!board.free.length) return { tilings: 1, distinct: 1, complete: true };
  const region = new Region(yield* groupShapes(board.pieces), freeCells(board));
  if (isHopeless(region)) return none;
  const symmetries = yield* Symmetries.of(region);
  const order = symmetries.all.length;
  const atLeast = (tilings: number): TilingCount => ({
    tilings,
    distinct: Math.ceil(tilings / order),
    complete: false,
  });

  const course = chooseCourse(region.cells);
  const tables = yield* buildScanTables(region, course);
  const memo = new Memo();
  const searchFor = (rest: Region, id: number): Search => {
    if (tables) return new ScanSearch(rest, tables, memo, id);
    return suitsMasks(rest) ? new MaskSearch(rest) : new CornerCount(rest);
  };

  let tilings = 0;
  const openings = yield* chooseOpenings(region, symmetries, course);
  for (const [i, opening] of openings.entries()) {
    const rest = afterOpening(region, opening);
    yield;
    if (isHopeless(rest)) continue;
    const search = searchFor(rest, i + 1);
    for (let busy = true; busy;) {
      busy = search.advance();
      const best = atLeast(tilings + opening.weight * search.total);
      yield { best, progress: (i + (busy ? search.progress : 1)) / openings.length };
    }
    tilings += opening.weight * search.total;
  }

  // Burnside's lemma: `distinct` is the mean number of tilings that a symmetry leaves unchanged.
  let unchanged = tilings;
  for (const symmetry of tilings ? symmetries.all.slice(1) : []) {
    const search = new CornerCount(region, (tile) => symmetries.cycle(tile, symmetry));
    while (search.advance()) yield;
    unchanged += search.total;
  }
  return { tilings, distinct: unchanged / order, complete: true };
}
