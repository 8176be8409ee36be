import type { Random } from '../../game/random.js';
import type { Task } from '../../task/task.js';
import { cellsOfEntry } from '../tpz-codes.js';
import { MAX_GRID_SIDE } from '../types.js';
import { Board } from './board.js';
import { tolerance, type Layout, type Letters, type Placement, type Size } from './layout.js';

/** Places looked at, for one size of grid. */
const WORK = 20_000_000;
const WORDS_TRIED_PER_STEP = 150;
const TEMPERATURE = 2.6;

/** Packs words into a grid with blanks, by tearing out a few and putting back all that fit. */
class Packer {
  /** The first `ownCount` words count for far more than the rest. */
  constructor(
    private readonly words: readonly Letters[],
    private readonly ownCount: number,
    private readonly random: Random,
  ) {}

  private merit({ placements, crossings, codes, islands }: Board): number {
    const worth = ({ word }: Placement): number =>
      word < this.ownCount ? 8 + this.words[word]!.length : this.words[word]!.length;
    return placements.reduce(
      (sum, placement) => sum + worth(placement),
      4 * crossings + 3 * codes.size - 6 * islands,
    );
  }

  countOwn({ placements }: Layout): number {
    return placements.filter(({ word }) => word < this.ownCount).length;
  }

  /** A board with the words of `kept`, and then any other that fits. */
  private rebuild(size: Size, kept: readonly Placement[]): Board {
    const { words, ownCount, random } = this;
    const board = new Board(size, words);
    // Two words may touch only where a third runs through both, so order matters.
    for (let rest = kept, before = Infinity; rest.length < before;) {
      before = rest.length;
      rest = rest.filter((placement) => !board.add(placement));
    }
    const placed = new Set(board.placements.map(({ word }) => word));
    const pick = (from: number, count: number): number[] =>
      Array.from(
        { length: Math.min(count, WORDS_TRIED_PER_STEP) },
        (_, i) => from + (count > WORDS_TRIED_PER_STEP ? random(count) : i),
      )
        .filter((word) => !placed.has(word))
        .map((word) => ({ word, rank: words[word]!.length + random(8) }))
        .sort((a, b) => b.rank - a.rank)
        .map(({ word }) => word);
    for (const word of [...pick(0, ownCount), ...pick(ownCount, words.length - ownCount)]) {
      if (!placed.has(word) && board.addAnywhere(word, random)) placed.add(word);
    }
    return board;
  }

  private joined(board: Board): Board {
    return board.islands > 1 ? this.rebuild(board, board.largestIsland()) : board;
  }

  private tear({ placements, width, height }: Board): Placement[] {
    const [x, y, reach] = [this.random(width), this.random(height), 2 + this.random(3)];
    return placements.filter(({ word, code, clueCell }) => {
      const half = this.words[word]!.length / 2;
      const [middleX, middleY] =
        code[0] === 'S' ? [clueCell[0], clueCell[1] + half] : [clueCell[0] + half, clueCell[1]];
      return Math.abs(middleX - x) + Math.abs(middleY - y) > reach;
    });
  }

  /** The best connected board found. The search ends early with `enough` of the own words and all six arrows. */
  *pack(
    size: Size,
    start: readonly Placement[],
    enough: number,
    budget = WORK,
  ): Task<never, Board> {
    const rank = (board: Board): number =>
      1000 * this.countOwn(board) + 50 * board.codes.size + this.merit(board);
    const arrowsWanted = enough < 12 ? 0 : 6;
    let current = this.rebuild(size, start);
    let best = this.joined(current);
    for (let work = 0, step = 0; work < budget; step++) {
      if (this.countOwn(best) >= enough && best.codes.size >= arrowsWanted) break;
      const next = this.rebuild(size, this.tear(current));
      work += next.work + 400 + (size.width * size.height) / 4;
      if (this.merit(current) - this.merit(next) <= tolerance(TEMPERATURE, this.random(65536)))
        current = next;
      if (rank(next) > rank(best) && (next.islands === 1 || step % 16 === 0)) {
        const whole = this.joined(next);
        if (rank(whole) > rank(best)) best = whole;
      }
      if (step % 16 === 0) yield { progress: work / budget };
    }
    return best;
  }

  /** Without the blank rows and columns around it. */
  trim({ placements }: Layout): Layout {
    const points = placements.flatMap(({ word, code, clueCell }) => [
      clueCell,
      cellsOfEntry(clueCell, code, this.words[word]!.length).at(-1)!,
    ]);
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return {
      width: Math.max(...xs) - left + 1,
      height: Math.max(...ys) - top + 1,
      placements: placements.map((each) => ({
        ...each,
        clueCell: [each.clueCell[0] - left, each.clueCell[1] - top],
      })),
    };
  }
}

/** As many words as fit into a grid of this size, the first `ownCount` before all others. */
export const packInto = (
  size: Size,
  words: readonly Letters[],
  ownCount: number,
  random: Random,
): Task<never, Layout> => new Packer(words, ownCount, random).pack(size, [], Infinity, 2 * WORK);

/** All the words that can be joined, in a grid that shrinks until they no longer fit. */
export function* packTightly(words: readonly Letters[], random: Random): Task<never, Layout> {
  const packer = new Packer(words, words.length, random);
  const letters = words.reduce((sum, word) => sum + word.length, 0);
  let side = Math.max(...words.map((word) => word.length)) + 2;
  while (side * side < 3 * letters) side++;
  side = Math.min(side, MAX_GRID_SIDE);
  const roomy = yield* packer.pack({ width: side, height: side }, [], words.length, WORK / 4);
  let best = packer.trim(roomy);
  for (let misses = 0; misses < 2;) {
    const { width, height, placements } = best;
    // After a miss, the other side gets its turn, unless the grid would become a strip.
    const narrower = width >= height !== (misses === 1 && Math.abs(width - height) < 3);
    const size = narrower ? { width: width - 1, height } : { width, height: height - 1 };
    const next = yield* packer.pack(size, placements, placements.length);
    const keepsArrows =
      placements.length < 12 || next.codes.size >= new Set(placements.map(({ code }) => code)).size;
    if (next.placements.length >= placements.length && keepsArrows) best = packer.trim(next);
    else misses++;
  }
  return best;
}
