import type { Task } from '../../task/task.js';
import type { Course } from './course.js';
import type { Region } from './region.js';
import { cellsOf } from './shapes.js';
import { packStock } from './stock.js';

const MOST_STOCK_BITS = 24;
const MOST_WIDTH = 16;

/**
 * What a scan looks up. A window is a mask of the 32 places after the first open one. The tables
 * named `by…` hold sets of forms, each as `words` integers in a row.
 */
export interface ScanTables {
  readonly course: Course;
  readonly words: number;
  /** By form: the window that it covers, and its shape's field in the stock. */
  readonly masks: Int32Array;
  readonly formFields: Int32Array;
  readonly shapeFields: readonly number[];
  /** The forms that can begin at a place of the empty board. */
  readonly byPlace: Int32Array;
  /** The forms that meet a byte of the window; the four bytes have 256 entries each. */
  readonly byWindow: Int32Array;
  /** The forms that are in stock, going by its bits below `split` and by the others. */
  readonly byLowStock: Int32Array;
  readonly byHighStock: Int32Array;
  readonly split: number;
}

/** Nothing if the board is so wide that a piece reaches past the window. */
export function* buildScanTables(
  region: Region,
  course: Course,
): Task<never, ScanTables | undefined> {
  const { fields, bits } = packStock(region);
  if (bits > MOST_STOCK_BITS || course.width > MOST_WIDTH) return;
  const forms = region.shapes.flatMap((shape) => shape.forms);
  const words = Math.ceil(forms.length / 32);
  const masks = new Int32Array(forms.length);
  const formFields = Int32Array.from(forms, ({ shape }) => fields[shape]!);

  const byPlace = new Int32Array(course.length * words);
  for (const [i, form] of forms.entries()) {
    const origins = region.cells.filter((origin) => region.fits(form, origin));
    if (!origins.length) continue;
    const places = cellsOf({ form, origin: origins[0]! }).map((cell) => course.placeOf(cell));
    const lead = places[0]! - places.sort()[0]!;
    for (const place of places.subarray(1)) {
      if (place - places[0]! > 32) return;
      masks[i]! |= 1 << (place - places[0]! - 1);
    }
    for (const origin of origins)
      byPlace[(course.placeOf(origin) - lead) * words + (i >> 5)]! |= 1 << i;
    if (region.tired()) yield;
  }

  /** For each value of `length` bits from `from` on: the forms whose own bits meet it. */
  const meeting = (own: Int32Array, from: number, length: number): Int32Array => {
    const table = new Int32Array(words << length);
    for (let bit = 0; bit < length; bit++) {
      const start = words << bit;
      own.forEach((value, i) => (table[start + (i >> 5)]! |= ((value >> (from + bit)) & 1) << i));
      for (let i = words; i < start; i++)
        table[start + i] = table[i]! | table[start + (i % words)]!;
    }
    return table;
  };
  const byWindow = new Int32Array(1024 * words);
  for (let byte = 0; byte < 4; byte++) {
    byWindow.set(meeting(masks, 8 * byte, 8), 256 * words * byte);
  }
  const split = bits >> 1;
  const byLowStock = meeting(formFields, 0, split);
  const byHighStock = meeting(formFields, split, bits - split);
  return {
    course,
    words,
    masks,
    formFields,
    shapeFields: fields,
    byPlace,
    byWindow,
    byLowStock,
    byHighStock,
    split,
  };
}
