import type { Task } from '../../../task/task.js';
import type { Floor } from './floor.js';

/** The table of set-ups has an entry for every three cells. */
const MAX_CELLS = 128;

/** A walk of the gap back to where it began, and the place that it takes each place's tile to. */
interface Loop {
  readonly walk: number[];
  readonly to: number[];
}

/** Loops by their index, one after another. Loop `i ^ 1` is loop `i` backwards. */
type Word = number[];

const inverse = (word: Word): Word => word.map((loop) => loop ^ 1).reverse();
const commutator = (a: Word, b: Word): Word => [...a, ...b, ...inverse(a), ...inverse(b)];

/** One loop, in both directions, for each edge that a spanning tree of the open cells leaves out. */
function findLoops(cells: number[], { gap, steps, open }: Floor): Loop[] {
  const ways = new Map([[gap, [gap]]]);
  const walks: number[][] = [];
  for (const [cell, way] of ways) {
    for (const next of steps.map((step) => cell + step)) {
      if (!open[next] || next === way.at(-2)) continue;
      const other = ways.get(next);
      if (!other) ways.set(next, [...way, next]);
      else if (cell < next)
        walks.push([...way, ...other.toReversed()], [...other, ...way.toReversed()]);
    }
  }
  return walks.map((walk) => {
    const tiles = [...cells.keys()];
    const places = walk.map((cell) => cells.indexOf(cell));
    places.slice(1).forEach((place, i) => {
      [tiles[place], tiles[places[i]!]] = [tiles[places[i]!]!, tiles[place]!];
    });
    return { walk: walk.slice(1), to: cells.map((_, place) => tiles.indexOf(place)) };
  });
}

/**
 * A word that moves just three tiles, and their places in the order that they go round. Two loops
 * nearly commute, and the commutator of two words that disturb one place in common is a 3-cycle.
 */
function* findThreeCycle(loops: Loop[]): Task<never, { word: Word; places: number[] } | undefined> {
  const all = [...loops[0]!.to.keys()];
  const follow = (word: Word, place: number): number =>
    word.reduce((at, loop) => loops[loop]!.to[at]!, place);
  const disturbed = (word: Word): number[] => all.filter((place) => follow(word, place) !== place);
  const small = commutator([0], [2]);
  const places = disturbed(small);
  // Each set-up takes those places somewhere new.
  const setUps = new Map<string, Word>([[`${places}`, []]]);
  for (const setUp of setUps.values()) {
    yield;
    if (setUps.size > 50_000) break;
    if (places.filter((place) => places.includes(follow(setUp, place))).length === 1) {
      const word = commutator(small, [...inverse(setUp), ...small, ...setUp]);
      const first = disturbed(word)[0]!;
      return { word, places: [first, follow(word, first), follow(inverse(word), first)] };
    }
    for (const loop of loops.keys()) {
      const key = `${places.map((place) => follow([...setUp, loop], place))}`;
      if (!setUps.has(key)) setUps.set(key, [...setUp, loop]);
    }
  }
  return undefined;
}

/**
 * Sorts the tiles of corridors that form two loops or more, three tiles at a time. It takes many
 * moves, but no search could do it. False if there are too many cells.
 */
export function* sortByThrees(cells: number[], floor: Floor): Task<never, boolean> {
  const { tiles, homes } = floor;
  const count = cells.length;
  if (count > MAX_CELLS) return false;
  floor.goTo(homes[tiles[floor.gap]!]!);
  const loops = findLoops(cells, floor);
  const cycle = yield* findThreeCycle(loops);
  if (!cycle) return false;

  // Breadth first over triples of places, noting 1 + the loop that leads back towards the cycle's.
  const pack = (a: number, b: number, c: number): number => (a << 14) | (b << 7) | c;
  const turned = (triple: number, { to }: Loop): number =>
    pack(to[triple >> 14]!, to[(triple >> 7) & 127]!, to[triple & 127]!);
  const origin = pack(...(cycle.places as [number, number, number]));
  const back = new Uint8Array(count << 14);
  const queue = new Int32Array(count ** 3);
  queue[0] = origin;
  for (let head = 0, tail = 1; head < tail; head++) {
    if (head % 4096 === 0) yield;
    for (let loop = 0; loop < loops.length; loop++) {
      const next = turned(queue[head]!, loops[loop]!);
      if (back[next] || next === origin) continue;
      back[next] = 1 + (loop ^ 1);
      queue[tail++] = next;
    }
  }

  const homeOf = (place: number): number => cells.indexOf(homes[tiles[cells[place]!]!]!);
  for (;;) {
    const astray = [...cells.keys()].filter((place) => homeOf(place) !== place);
    const [first] = astray;
    if (first === undefined) return true;
    const second = homeOf(first);
    const third = [homeOf(second), ...astray].find((place) => place !== first && place !== second)!;
    const setUp: Word = [];
    for (let triple = pack(first, second, third); triple !== origin;) {
      if (!back[triple]) return false;
      setUp.push(back[triple]! - 1);
      triple = turned(triple, loops[setUp.at(-1)!]!);
    }
    for (const loop of [...setUp, ...cycle.word, ...inverse(setUp)]) floor.walk(loops[loop]!.walk);
    yield;
  }
}
