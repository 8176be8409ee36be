import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createRules } from '../src/core/slider/rules.js';
import { picturePuzzle } from '../src/core/slider/picture-puzzle.js';
import { solve } from '../src/core/slider/solver/index.js';
import type { Grid, SliderMove, SliderRules } from '../src/core/slider/types.js';
import type { Solution } from '../src/core/task/solver.js';
import { finish } from '../src/core/task/task.js';
import { idaStar } from './peers/ida-star.js';
import { CORPUS, hasCorpus, measure, printTable } from './support/measure.js';

const Klotski = createRequire(import.meta.url)('klotski') as new () => {
  solve(game: object): unknown[] | null;
};

const solved = ({ board, start }: SliderRules): Solution<SliderMove> => finish(solve(board, start));

const square = (side: number, tile: (cell: number) => number): Grid =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => tile(y * side + x)),
  );

function check(holds: boolean, what: string): void {
  if (!holds) throw new Error(`Wrong result: ${what}`);
}

const comparison = (
  task: string,
  peer: string,
  ours: number,
  theirs: number,
): Record<string, string> => ({
  Task: task,
  'Ours (ms)': ours.toFixed(1),
  Peer: peer,
  'Peer (ms)': theirs.toFixed(0),
  Ratio: `${(theirs / ours).toFixed(1)}×`,
});

async function klotski(): Promise<Record<string, string>> {
  const start = ['2113', '2113', '4556', '4786', '900a'].map((row) =>
    [...row].map((digit) => parseInt(digit, 16)),
  );
  const goal = start.map((row, y) => row.map((_, x) => +(y > 2 && x > 0 && x < 3)));
  const blocks = Array.from({ length: 10 }, (_, i) => {
    const rows = start.filter((row) => row.includes(i + 1));
    const top = rows[0]!;
    return {
      shape: [rows.length, top.filter((block) => block === i + 1).length],
      position: [start.indexOf(top), top.indexOf(i + 1)],
    };
  });
  const rules = createRules(start, goal, 0);
  const ours = await measure(() => solved(rules), 30);
  const theirs = await measure(
    () => new Klotski().solve({ blocks, boardSize: [5, 4], escapePoint: [3, 1] }),
    30,
  );
  check(ours.result.optimal && ours.result.moves.length === 116 && !!theirs.result, 'Klotski');
  return comparison('Klotski, best of 30', 'npm `klotski`', ours.ms, theirs.ms);
}

async function korf(): Promise<Record<string, string>[]> {
  const all = JSON.parse(readFileSync(`${CORPUS}slider/korf100.json`, 'utf8')) as {
    tiles: number[];
    optimal: number;
  }[];
  const goal = square(4, (cell) => cell);
  const solveEach = (instances: typeof all): void => {
    for (const { tiles, optimal } of instances) {
      const solution = solved(
        createRules(
          square(4, (cell) => tiles[cell]!),
          goal,
          0,
        ),
      );
      check(solution.optimal && solution.moves.length === optimal, `${tiles}`);
    }
  };
  // One run only, as a second would find the tables built.
  const ten = all.slice(0, 10);
  const ours = await measure(() => solveEach(ten));
  const rest = await measure(() => solveEach(all.slice(10)));
  const theirs = await measure(() => ten.every(({ tiles, optimal }) => idaStar(tiles) === optimal));
  check(theirs.result, 'IDA*');
  return [
    comparison(
      "Korf's first 10, with table building",
      'IDA*, linear conflicts',
      ours.ms,
      theirs.ms,
    ),
    {
      Task: "Korf's 100, all optimal",
      'Ours (ms)': (ours.ms + rest.ms).toFixed(0),
      Peer: '',
      'Peer (ms)': '',
      Ratio: '',
    },
  ];
}

async function shuffled(side: number): Promise<Record<string, string | number>> {
  const rules = picturePuzzle(`${side}`, 'bench');
  const task = solve(rules.board, rules.start);
  const first = await measure(() => {
    for (;;) {
      const step = task.next();
      const solution = step.done ? step.value : step.value?.best;
      if (solution) return solution;
    }
  });
  const last = await measure(() => finish(task));
  return {
    Board: `${side}×${side}`,
    'First answer (ms)': first.ms.toFixed(0),
    'Its moves': first.result.moves.length,
    'Last answer (ms)': (first.ms + last.ms).toFixed(0),
    Moves: last.result.moves.length,
  };
}

if (!hasCorpus) console.log("Skipped Korf's instances: ../shared/corpus is not there.");
const korfRows = hasCorpus ? await korf() : [];
printTable('Sliding puzzles, solved optimally', [await klotski(), ...korfRows]);

const large = [];
for (const side of [5, 6, 8, 15, 64]) large.push(await shuffled(side));
printTable('Shuffled boards too large for a proof', large);
