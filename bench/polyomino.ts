// Counts tilings beside npm `dancing-links`, and times the search for a first solution.
import { DancingLinks } from 'dancing-links';
import { readFileSync } from 'node:fs';
import { openFile } from '../src/core/input/file.js';
import { read } from '../src/core/polyomino/read.js';
import { count, solve } from '../src/core/polyomino/solver/index.js';
import { boxOf, PENTOMINOES, placesOf } from '../src/core/polyomino/solver/testing/boards.js';
import type { PolyominoBoard } from '../src/core/polyomino/types.js';
import { finish } from '../src/core/task/task.js';
import { CORPUS, hasCorpus, measure, printTable } from './support/measure.js';

/**
 * The usual exact cover: a column for each cell and piece, a sparse row for each placement.
 * Finding the placements is left out of the peer's time, while ours includes all set-up.
 */
function peerFor({ free, pieces, notAllPiecesNeeded }: PolyominoBoard): () => number {
  const columnOf = new Map(free.map((cell, i) => [`${cell}`, i]));
  const rows = pieces.flatMap(({ cells }, piece) =>
    placesOf(cells, free).map((place, data) => {
      const primary = place.map((cell) => columnOf.get(`${cell}`)!);
      if (!notAllPiecesNeeded) primary.push(free.length + piece);
      return { data, columnIndices: { primary, secondary: notAllPiecesNeeded ? [piece] : [] } };
    }),
  );
  const primaryColumns = free.length + (notAllPiecesNeeded ? 0 : pieces.length);
  const secondaryColumns = notAllPiecesNeeded ? pieces.length : 0;
  return () =>
    new DancingLinks<number>()
      .createSolver({ primaryColumns, secondaryColumns })
      .addSparseConstraints(rows)
      .findAll().length;
}

async function race(
  name: string,
  boards: readonly PolyominoBoard[],
): Promise<Record<string, string | number>> {
  const countAll = (): number[] => boards.map((board) => finish(count(board)).tilings);
  const first = await measure(countAll);
  const best = await measure(countAll, 3);
  let peer = 0;
  for (const [i, board] of boards.entries()) {
    const { ms, result } = await measure(peerFor(board));
    // The peer tells equal pieces apart, so it finds each tiling once for each of their orders.
    if (!result || result % best.result[i]!) throw new Error(`${name}: the counts differ.`);
    peer += ms;
  }
  return {
    Boards: name,
    Tilings: best.result.reduce((sum, tilings) => sum + tilings),
    'dancing-links (ms)': Math.round(peer),
    'First run (ms)': Math.round(first.ms),
    'Later run (ms)': Math.round(best.ms),
    'Ratio, first / later': `${Math.round(peer / first.ms)}× / ${Math.round(peer / best.ms)}×`,
  };
}

const counts = [await race('6×10, twelve pentominoes', [boxOf(10, 6, PENTOMINOES).board])];
if (hasCorpus) {
  const expected: Record<string, { benchmark: boolean; solvable: boolean | null }> = JSON.parse(
    readFileSync(`${CORPUS}polyomino/expected.json`, 'utf8'),
  );
  const marked: PolyominoBoard[] = [];
  const times: number[] = [];
  for (const [name, { benchmark, solvable }] of Object.entries(expected)) {
    const file = openFile(readFileSync(`${CORPUS}polyomino/boards/${name}`));
    const { board, start } = await read(file, { date: '2026-03-14' });
    if (benchmark) marked.push(board);
    if (!solvable) continue;
    const { ms, result } = await measure(() => finish(solve(board, start)));
    if (result.status !== 'solved') throw new Error(`${name} was not solved.`);
    times.push(ms);
  }
  counts.push(await race(`${marked.length} benchmark boards, summed`, marked));
  times.sort((a, b) => a - b);
  printTable('Polyominoes: a first solution', [
    {
      Boards: times.length,
      'Median (ms)': times[times.length >> 1]!.toFixed(1),
      'Slowest (ms)': Math.round(times.at(-1)!),
    },
  ]);
} else {
  console.log('Polyominoes: skipped the boards of ../shared/corpus, which is not there.');
}
printTable('Polyominoes: counting all tilings', counts);
