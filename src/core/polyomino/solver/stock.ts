import type { Region } from './region.js';

/** The pieces left as one integer, with a field of bits that counts each shape. */
export interface PackedStock {
  readonly value: number;
  /** The bits of each shape's field; 0 for a shape with no piece left. */
  readonly fields: readonly number[];
  /** `value` and `fields` mean nothing if this is over `MOST_STOCK_BITS`. */
  readonly bits: number;
}

export const MOST_STOCK_BITS = 30;

export function packStock({ stock }: Region): PackedStock {
  let value = 0;
  let bits = 0;
  const fields = stock.map((count) => {
    const width = 32 - Math.clz32(count);
    const field = ((1 << width) - 1) << bits;
    value |= count << bits;
    bits += width;
    return field;
  });
  return { value, fields, bits };
}

/** Takes one piece from a field. */
export const take = (stock: number, field: number): number => stock - (field & -field);
