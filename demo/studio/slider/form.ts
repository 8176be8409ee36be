import type { PuzzText } from '../../../src/core/slider/puzz.js';
import { isTiles, sizeOf, tiles, type Board } from './board.js';

export interface Photo {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Width over height. */
  readonly aspect: number;
}

export interface SliderForm extends Board, Pick<PuzzText, 'instructions' | 'mode'> {
  /** What the file's picture is made from, anew for each start. */
  readonly photo?: Photo;
  /** The picture that an opened file came with, which is kept as it is. */
  readonly own?: Pick<PuzzText, 'square' | 'score'> & { readonly size: readonly [number, number] };
  readonly numbers: boolean;
}

/** A board of plain tiles takes the photograph's proportions, so that little is cropped. */
export function withPhoto(form: SliderForm, photo: Photo): Partial<SliderForm> {
  const changes = { photo, own: undefined };
  if (!isTiles(form)) return changes;
  const short = Math.min(...sizeOf(form));
  const long = Math.round(short * Math.min(2, Math.max(photo.aspect, 1 / photo.aspect)));
  return { ...changes, ...tiles(photo.aspect > 1 ? [long, short] : [short, long]) };
}
