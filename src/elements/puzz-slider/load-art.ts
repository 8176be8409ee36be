import { fail } from '../../core/game/error.js';
import type { PuzzRules } from '../../core/slider/puzz.js';
import { fileArt, paint, type Art } from './art.js';
import type { PuzzSlider } from './puzz-slider.component.js';

const decode = (picture: Uint8Array): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([picture as Uint8Array<ArrayBuffer>])).catch(() =>
    fail('syntax', 'The picture after **ILBM** is damaged, or too large for this browser.'),
  );

/** Chooses how a puzzle looks, and fetches only the code for that look. */
export async function loadArt(
  host: PuzzSlider,
  rules: PuzzRules,
  signal: AbortSignal,
): Promise<Art> {
  const { file, ilbm } = rules;
  if (!file) return (await import('./tile-art.js')).tileArt(host, rules, signal);
  const picture = ilbm ? paint(ilbm) : file.picture && (await decode(file.picture));
  return (
    (picture && fileArt(rules, picture)) ??
    (await import('./numbered-art.js')).numberedArt(host, rules)
  );
}
