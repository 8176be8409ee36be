// Wide and tall enough for the offset between any two cells of the largest board.
const WIDTH = 256;
const HEIGHT = 128;

export const spotOf = (x: number, y: number): number => y * WIDTH + x;

/** Added to the difference of two spots, it gives the index into a table of offsets. */
export const ORIGIN = spotOf(WIDTH / 2, HEIGHT / 2);

export function tabulateOffsets(measure: (dx: number, dy: number) => number): Int32Array {
  const table = new Int32Array(WIDTH * HEIGHT);
  for (let dy = 0; dy < HEIGHT / 2; dy++)
    for (let dx = dy % 2; dx < WIDTH / 2; dx += 2) {
      const [falling, rising] = [spotOf(dx, dy), spotOf(dx, -dy)];
      table[ORIGIN + falling] =
        table[ORIGIN - falling] =
        table[ORIGIN + rising] =
        table[ORIGIN - rising] =
          measure(dx, dy);
    }
  return table;
}

const STEPS = tabulateOffsets((dx, dy) => Math.max(dy, (dx + dy) / 2));

/** How many moves a tile needs at least between two cells. */
export const distance = (spot: Int32Array, a: number, b: number): number =>
  STEPS[ORIGIN + spot[a]! - spot[b]!]!;
