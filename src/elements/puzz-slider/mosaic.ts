import type { Point } from '../../core/game/puzzle.js';
import { blocksOf } from '../../core/slider/blocks.js';
import type { SliderRules } from '../../core/slider/types.js';
import { resolution } from './art.js';
import type { Pieces } from './pieces.js';
import type { PuzzSlider } from './puzz-slider.component.js';

/** Single tiles on one canvas, of which only those that move are drawn again. `picture` shows the goal. */
export function createMosaic(
  host: PuzzSlider,
  { board }: SliderRules,
  picture?: HTMLCanvasElement,
): Pieces {
  const { width, height, goal } = board;
  const side = Math.ceil(resolution() / Math.max(width, height));
  const homes = blocksOf(goal);
  const layer = document.createElement('div');
  const canvas = layer.appendChild(document.createElement('canvas'));
  [canvas.width, canvas.height] = [width * side, height * side];
  const context = canvas.getContext('2d')!;
  const digits = `${homes.size}`.length;
  Object.assign(context, {
    font: `600 ${(side * 1.25) / digits}px sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    lineWidth: side / 9,
  });

  function draw(block: number, [x, y]: Point, numbers: boolean): void {
    const [homeX, homeY] = homes.get(block)![0]!;
    const label = [`${block}`, x + side / 2, y + side / 2] as const;
    // One pixel is left free between tiles.
    const inner = side - 1;
    context.fillStyle = '#f6ead2';
    if (picture)
      context.drawImage(picture, homeX * side, homeY * side, inner, inner, x, y, inner, inner);
    else context.fillRect(x, y, inner, inner);
    if (picture && numbers) context.strokeText(...label);
    context.fillStyle = picture ? '#fff' : '#33291a';
    if (numbers) context.fillText(...label);
  }

  const drawn = new Map<number, Point>();
  let numbered = false;
  return {
    shapes: homes,
    box: [0, 0, width, height],
    layer,
    elements: new Map(),
    show(placeOf) {
      const numbers = !picture || host.numbers;
      const changed: number[] = [];
      for (const block of homes.keys()) {
        const at = placeOf(block)!;
        const [x, y] = [Math.round(at[0] * side), Math.round(at[1] * side)];
        const before = drawn.get(block);
        if (numbers === numbered && before?.[0] === x && before[1] === y) continue;
        if (before) context.clearRect(...before, side, side);
        drawn.set(block, [x, y]);
        changed.push(block);
      }
      numbered = numbers;
      for (const block of changed) draw(block, drawn.get(block)!, numbers);
    },
  };
}
