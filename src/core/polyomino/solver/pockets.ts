import { STEPS } from './cell.js';
import { gcd } from './prune.js';
import type { Region } from './region.js';

/** Spots closed-off parts that no pieces add up to, among up to 64 cells held in two masks. */
export class Pockets {
  /** For each cell, the two masks of its neighbours. */
  readonly #neighbors = new Int32Array(128);
  /** By area: 1 if no pieces can fill it. */
  readonly #misfits = new Uint8Array(65);

  /** `cells` are the open ones, in the order of their bits. */
  constructor({ shapes, stock }: Region, cells: Int32Array) {
    const left = shapes.filter((_, shape) => stock[shape]);
    if (!left.every(({ connected }) => connected)) return;
    const unit = left.reduce((divisor, { size }) => gcd(divisor, size), 0);
    const smallest = Math.min(...left.map(({ size }) => size));
    for (let area = 1; area <= 64; area++)
      this.#misfits[area] = +(area < smallest || area % unit > 0);
    cells.forEach((cell, bit) => {
      for (const step of STEPS) {
        const other = cells.indexOf(cell + step);
        if (other >= 0) this.#neighbors[2 * bit + (other >> 5)]! |= 1 << other;
      }
    });
  }

  hasMisfit(low: number, high: number): boolean {
    const neighbors = this.#neighbors;
    while (low | high) {
      // Floods one part. Cells move from the open masks to the edge, and are counted from there.
      let edgeLow = low & -low;
      let edgeHigh = low ? 0 : high & -high;
      let area = 0;
      for (; edgeLow | edgeHigh; area++) {
        low &= ~edgeLow;
        high &= ~edgeHigh;
        let bit: number;
        if (edgeLow) edgeLow ^= 1 << (bit = 31 - Math.clz32(edgeLow));
        else edgeHigh ^= 1 << (bit = 63 - Math.clz32(edgeHigh));
        edgeLow |= neighbors[2 * bit]! & low;
        edgeHigh |= neighbors[2 * bit + 1]! & high;
      }
      if (this.#misfits[area]) return true;
    }
    return false;
  }
}
