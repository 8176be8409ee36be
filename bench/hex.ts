// Lengths of the hex solver's solutions, beside the targets and its own plain first stage.
import { createRandom } from '../src/core/game/random.js';
import { shuffle } from '../src/core/hex/shuffle.js';
import { solve } from '../src/core/hex/solver/index.js';
import type { HexPosition } from '../src/core/hex/types.js';
import { measure, printTable } from './support/measure.js';

const CASES = [
  { size: 3, shuffles: 20, corners: 150, none: 60 },
  { size: 4, shuffles: 20, corners: 450, none: 220 },
  { size: 6, shuffles: 20, corners: 2200, none: 1000 },
  { size: 12, shuffles: 2 },
  { size: 30, shuffles: 2 },
];

type Run = Record<'staged' | 'firstMs' | 'length' | 'totalMs' | 'optimal', number>;

async function run(position: HexPosition): Promise<Run> {
  const task = solve(null, position);
  let step: ReturnType<typeof task.next> = { done: false, value: undefined };
  const first = await measure(() => {
    while (!step.done && !step.value?.best) step = task.next();
    return step.done ? step.value : step.value!.best!;
  });
  const last = await measure(() => {
    while (!step.done) step = task.next();
    return step.value;
  });
  return {
    staged: first.result.moves.length,
    firstMs: first.ms,
    length: last.result.moves.length,
    totalMs: first.ms + last.ms,
    optimal: Number(last.result.optimal),
  };
}

const rows = [];
for (const { size, shuffles, ...targets } of CASES) {
  for (const mode of ['corners', 'none'] as const) {
    const shape = { sizeX: size, sizeY: size, corners: mode === 'corners' };
    const runs: Run[] = [];
    for (let seed = 1; seed <= shuffles; seed++)
      runs.push(await run(shuffle(shape, createRandom(`${seed}`))));
    const sum = (field: keyof Run): number => runs.reduce((total, one) => total + one[field], 0);
    const mean = (field: keyof Run): number => Math.round(sum(field) / shuffles);
    rows.push({
      Size: size,
      Mode: mode,
      'First stage': mean('staged'),
      Final: mean('length'),
      Target: targets[mode] ?? '',
      'Proven shortest': `${sum('optimal')} of ${shuffles}`,
      'First answer, slowest (ms)': Math.round(Math.max(...runs.map(({ firstMs }) => firstMs))),
      'Whole search (ms)': mean('totalMs'),
    });
  }
}
printTable('Hex: mean moves over seeded shuffles; processor time, table building included', rows);
