// The look of a puzzle that has no file: a picture cut into tiles, or numbers.
import { css } from 'lit';
import { fail, type PuzzleError } from '../../core/game/error.js';
import { blocksOf } from '../../core/slider/blocks.js';
import type { PuzzRules } from '../../core/slider/puzz.js';
import { adoptStyles } from '../base/adopt-styles.js';
import { fetchFile } from '../base/loading/fetch-file.js';
import { copy, cutOut, resolution, show, type Art } from './art.js';
import type { Box } from './geometry.js';
import type { PuzzSlider } from './puzz-slider.component.js';

/** With more tiles than this, an element for each would slow every frame. */
const MAX_TILE_ELEMENTS = 100;

const styles = css`
  .photo,
  .plain.mosaic {
    background: light-dark(#24272c, #000);
  }
  /* The mosaic reads these, to draw with them. */
  .mosaic canvas {
    fill: var(--_tile);
    color: var(--_tile-ink);
  }
  .photo .scene canvas {
    position: relative;
    z-index: 3;
    opacity: 0;
    transition: opacity 0.4s;
  }
  .photo:is(.solved, .peeking) .scene canvas {
    opacity: 1;
  }
  .photo.peeking .scene canvas {
    transition-duration: 0.12s;
  }
  @media (forced-colors) {
    .photo {
      outline: 1px solid;
    }
    .plain.mosaic {
      background: CanvasText;
    }
  }
`;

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

export async function tileArt(
  host: PuzzSlider,
  rules: PuzzRules,
  signal: AbortSignal,
): Promise<Art> {
  adoptStyles(host, styles);
  const art = rules.image
    ? imageArt(rules, await loadImage(rules.image, signal))
    : (await import('./numbered-art.js')).numberedArt(host, rules);
  if (rules.board.width * rules.board.height <= MAX_TILE_ELEMENTS) return art;
  const { createMosaic } = await import('./mosaic.js');
  const picture = art.backdrop instanceof HTMLCanvasElement ? art.backdrop : undefined;
  return { ...art, look: `${art.look} mosaic`, pieces: createMosaic(host, rules, picture) };
}
