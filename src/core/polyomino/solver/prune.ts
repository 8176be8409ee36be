import type { Region } from './region.js';

export const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** Whether the pieces left can cover as many cells of each chessboard colour as are open. */
export function colorsBalance({ shapes, stock, slack, imbalance }: Region): boolean {
  let most = 0;
  let unit = 0;
  shapes.forEach((shape, i) => {
    if (!stock[i]) return;
    most += stock[i] * shape.imbalance;
    unit = gcd(unit, shape.imbalance);
  });
  if (Math.abs(imbalance) > most) return false;
  // Moving a piece to the other colour changes the sum by twice its imbalance.
  return !unit || (slack ? imbalance % unit : (most - imbalance) % (2 * unit)) === 0;
}

/** A closed-off part whose area no choice of the pieces left adds up to. */
export function misfitPart(region: Region): number[] | undefined {
  const { shapes, stock } = region;
  const joined = shapes.every((shape, i) => shape.connected || !stock[i]);
  const parts = joined ? region.parts() : [[...region.openCells()]];
  if (parts.length === 1 && !region.slack) return;
  // Bit n says that some of the pieces have n cells together.
  let sums = 1n;
  shapes.forEach(({ size }, i) => {
    for (let n = stock[i]!; n > 0; n--) sums |= sums << BigInt(size);
    region.work += stock[i]! * (20 + ((region.area + region.slack) >> 6));
  });
  return parts.find((part) => !((sums >> BigInt(part.length)) & 1n));
}

/** Quick tests that prove that a region has no tiling. */
export const isHopeless = (region: Region): boolean =>
  region.slack < 0 || !colorsBalance(region) || !!misfitPart(region);
