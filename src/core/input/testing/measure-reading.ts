// For bench/reading.ts, in a process of its own: reads one file, and prints its time and memory.
import { strToU8, zipSync } from 'fflate';
import { measure } from '../../../../bench/support/measure.js';
import { Game } from '../../game/game.js';
import { asSave, openSave } from '../../game/open-save.js';
import { finish } from '../../task/task.js';
import { openFile } from '../file.js';
import { parseObject } from '../json.js';
import { conf, hexSave, ipuz, puzzWithPicture, tpz, xhexagonsSave, xml } from './large.js';
import { read } from './samples.js';

const puzzle = (data) => ({ data, open: async () => new Game(await read(data)) });
const save = ({ rules, text }) => ({
  data: text,
  open: () => finish(openSave(rules, asSave(parseObject(openFile(text).text())))),
});

/** Each takes 1 for the size of a large real file, or 10 for ten times that. */
const FILES = {
  'PUZZ, 800×600 ILBM': (n) => puzzle(puzzWithPicture(800, 600 * n)),
  'xhexagons, size 6, 2,000 moves': (n) => puzzle(xhexagonsSave(6, 2000 * n)),
  '.conf, 25 pieces, 25 barriers': (n) => puzzle(conf(n > 1 ? 70 : 22, 25 * n, 25 * n)),
  '.tpz, 25×15': (n) => puzzle(n > 1 ? tpz(75, 50) : tpz(25, 15)),
  'ipuz, 25×15': (n) => puzzle(n > 1 ? ipuz(75, 50) : ipuz(25, 15)),
  '.jpz, 25×15': (n) => puzzle(zipSync({ a: strToU8(n > 1 ? xml(75, 50) : xml(25, 15)) })),
  'Our save, size 6, 2,000 moves': (n) => save(hexSave(6, 2000 * n)),
};
const LARGEST = {
  'xhexagons, size 30, 1,000,000 moves': () => puzzle(xhexagonsSave(30, 1e6)),
  'Our save, size 30, 1,000,000 moves': () => save(hexSave(30, 1e6)),
};

async function inUse() {
  gc!();
  // Buffers are freed a turn after their collection.
  await new Promise((resolve) => setTimeout(resolve, 50));
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function report(name, times, { data, open }, runs) {
  const ms = (await measure(async () => void (await open()), runs)).ms;
  const held = [await open()];
  const withGame = await inUse();
  held.pop();
  const kept = withGame - (await inUse());
  const peak = process.resourceUsage().maxRSS * 1024;
  console.log(JSON.stringify({ name, times, bytes: data.length, ms, kept, peak }));
}

const jobs = [
  ...Object.entries(FILES).flatMap(([name, make]) =>
    [1, 10].map((n) => () => report(name, n, make(n), 5)),
  ),
  ...Object.entries(LARGEST).map(
    ([name, make]) =>
      () =>
        report(name, 1, make(), 1),
  ),
];
await jobs[Number(process.argv[2])]?.();
