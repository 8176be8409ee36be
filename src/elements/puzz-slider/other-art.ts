// Loaded for a puzzle that has no ILBM picture, and for numbers on one that has.
import { fail, type PuzzleError } from '../../core/game/error.js';
import { blocksOf } from '../../core/slider/blocks.js';
import type { PuzzRules } from '../../core/slider/puzz.js';
import { adoptStyles } from '../base/adopt-styles.js';
import { fetchFile } from '../base/loading/fetch-file.js';
import { copy, cutOut, fileArt, resolution, show, type Art } from './art.js';
import type { Box } from './geometry.js';
import { otherArtStyles } from './other-art.styles.js';
import type { PuzzSlider } from './puzz-slider.component.js';

/** With more tiles than this, an element for each would slow every frame. */
const MAX_TILE_ELEMENTS = 100;

async function loadImage(url: string, signal: AbortSignal): Promise<HTMLImageElement> {
  const image = new Image();
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = reject;
      image.src = url;
    });
    // This only moves the work off the page's thread, and browsers refuse it for huge pictures.
    await image.decode().catch(() => {});
    return image;
  } catch {
    // An image does not say why it failed, but a request for the same URL may.
    await fetchFile(url, signal).catch((error: PuzzleError) => {
      if (error.code !== 'network') throw error;
      fail('network', `Could not load the picture ${url}.`);
    });
    return fail('format', `${url} is not a picture that this browser can show.`);
  }
}

/** Crops the picture to the board and scales it down once, so that its size makes no difference to play. */
function imageArt({ board }: PuzzRules, picture: HTMLImageElement): Art {
  const { width, height } = board;
  const shape = picture.naturalWidth / picture.naturalHeight || width / height;
  const across = Math.max(width, height * shape);
  const down = across / shape;
  const side = Math.ceil(resolution() / Math.max(width, height));
  const density = [side, side] as const;
  const bounds: Box = [0, 0, width, height];
  const whole = copy(
    { picture, bounds: [(width - across) / 2, (height - down) / 2, across, down], density },
    bounds,
  );
  // Tiles of a transparent picture must still be seen.
  whole.globalCompositeOperation = 'destination-over';
  whole.fillStyle = '#fff';
  whole.fillRect(...bounds);
  const homes = blocksOf(board.goal);
  return {
    aspect: 1,
    bounds,
    backdrop: show(copy({ picture: whole.canvas, bounds, density }, bounds)),
    face: (block) => cutOut({ picture: whole.canvas, bounds, density }, homes.get(block)!),
    look: 'photo',
  };
}

export const addStyles = (host: PuzzSlider): void => adoptStyles(host, otherArtStyles);

export async function loadArt(
  host: PuzzSlider,
  rules: PuzzRules,
  signal: AbortSignal,
): Promise<Art> {
  const { image, file, ilbm } = rules;
  const numbered = async (): Promise<Art> =>
    (await import('./numbered-art.js')).numberedArt(host, rules);
  addStyles(host);
  if (!file) {
    const art = image ? imageArt(rules, await loadImage(image, signal)) : await numbered();
    if (rules.board.width * rules.board.height <= MAX_TILE_ELEMENTS) return art;
    const { createMosaic } = await import('./mosaic.js');
    const picture = art.backdrop instanceof HTMLCanvasElement ? art.backdrop : undefined;
    return { ...art, look: `${art.look} mosaic`, pieces: createMosaic(host, rules, picture) };
  }
  if (!file.picture || ilbm) return numbered();
  const picture = await createImageBitmap(
    new Blob([file.picture as Uint8Array<ArrayBuffer>]),
  ).catch(() =>
    fail('syntax', 'The picture after **ILBM** is damaged, or too large for this browser.'),
  );
  return fileArt(rules, picture) ?? numbered();
}
