import type { Point } from '../../core/game/puzzle.js';
import { cellsOf, DIRECTIONS, FIXED, opposite, STEPS } from '../../core/slider/blocks.js';
import type { Direction, Grid, SliderPosition } from '../../core/slider/types.js';
import { nudge } from '../base/motion.js';
import { followPointer, pointIn } from '../base/pointer.js';
import { startDrag } from './drag.js';
import type { Pieces } from './pieces.js';
import type { PuzzSlider } from './puzz-slider.component.js';
import { route } from './route.js';
import { describeSquare } from './words.js';

/** Turns the reader's pointer and keys into moves of one puzzle. */
export class Input {
  /** The block that arrow keys move; 0 for none. */
  selected = 0;
  /** The selection is drawn, and waits for a key or a target. */
  choosing = false;
  /** The square that the keyboard is on. */
  cursor?: Point;
  /** A pointer holds a block that can move. */
  holding = false;
  /** The position before a click that had to guess the way. A target then replaces the guess. */
  #beforeGuess?: Grid;
  /** Arrow keys slide a block into the gap. */
  readonly oneGap: boolean;
  readonly #host: PuzzSlider;
  readonly #pieces: Pieces;

  constructor(host: PuzzSlider, pieces: Pieces, start: Grid) {
    this.#host = host;
    this.#pieces = pieces;
    this.oneGap = start.flat().filter((block) => !block).length === 1;
  }

  get #position(): SliderPosition {
    return this.#host.position!;
  }

  /** Where a block can go, in the order that a click tries. */
  ways(block: number): Direction[] {
    return DIRECTIONS.filter((direction) =>
      this.#host.rules.apply(this.#position, { block, direction }),
    );
  }

  select(block: number, choosing = false): void {
    this.selected = block;
    this.choosing = choosing;
    this.#beforeGuess = undefined;
    this.#host.peeking = false;
    this.#host.requestUpdate();
  }

  #refuse(block: number): void {
    if (block > 0) nudge(this.#pieces.element(block));
    this.#host.announce(this.#host.t('slider.blocked', 'That move is blocked.'));
  }

  /** One gesture, which ends early where it solves the puzzle. */
  #play(block: number, path: readonly Direction[], join = false): void {
    const host = this.#host;
    if (
      !path.every((direction, i) => host.solved || host.play([{ block, direction }], join || i > 0))
    ) {
      this.#refuse(block);
    }
  }

  #lastWay(block: number): Direction | undefined {
    const { gestures, cursor } = this.#host.game!.history;
    const last = gestures[cursor - 1]?.at(-1);
    return last?.block === block ? last.direction : undefined;
  }

  /** As in the original. With `ask`, a block that has several ways waits for a target. */
  #click(block: number, ask?: boolean): void {
    const { grid } = this.#position;
    const ways = this.ways(block);
    const last = this.#lastWay(block);
    if (ask && ways[1]) return this.select(block, true);
    this.#play(block, [ways.find((way) => opposite(way) !== last) ?? ways[0] ?? 'up']);
    this.select(block, !!(ways[1] ?? this.ways(block)[1]) && !this.oneGap);
    this.#beforeGuess = grid;
  }

  #sendTo(target: Point): void {
    const block = this.selected;
    const before = this.#beforeGuess;
    const { mode } = this.#host.rules.board;
    const path = route(before ?? this.#position.grid, this.#pieces.shapes, block, mode, target);
    const guessedRight = before && path[0] === this.#lastWay(block);
    if (before && path[0] && !guessedRight) this.#host.undo();
    if (!path[0]) this.#refuse(block);
    this.#play(block, path.slice(guessedRight ? 1 : 0), guessedRight);
    this.select(block);
  }

  readonly pointerDown = (down: PointerEvent): void => {
    const host = this.#host;
    const pieces = this.#pieces;
    if (!host.interactive || down.button || !down.isPrimary) return;
    if (host.peeking) return this.select(0);
    const position = this.#position;
    const { width, height, mode } = host.rules.board;
    const locate = (event: PointerEvent): Point => pointIn(pieces.layer, event, width, height);
    const [x, y] = locate(down);
    const square: Point = [Math.floor(x), Math.floor(y)];
    const block = position.grid[square[1]]?.[square[0]] ?? FIXED;
    const drag = this.ways(block)[0] && startDrag(position.grid, pieces.shapes, block, mode);
    // A script may move, or the tag may load another puzzle, while the pointer is down.
    const valid = (): boolean => host.interactive && host.position === position;
    const lift = (up: boolean): void => {
      pieces.layer.classList.toggle('dragging', up);
      if (drag) pieces.element(block).classList.toggle('held', up);
    };
    this.holding = !!drag;
    followPointer(down.currentTarget as Element, down, {
      drag(event) {
        if (!drag || !valid()) return;
        const [toX, toY] = locate(event);
        lift(true);
        pieces.show(drag.follow(toX - x, toY - y));
      },
      end: (how) => {
        this.holding = false;
        lift(false);
        host.requestUpdate();
        if (how === 'cancel' || !valid()) return;
        if (block > 0) {
          this.cursor = undefined;
          const again = this.choosing && block === this.selected;
          if (how === 'tap' || !drag)
            return this.#click(block, down.pointerType !== 'mouse' && !again);
          this.#play(block, drag.drop());
          this.select(block);
        } else if (!block && how === 'tap' && this.choosing && this.selected) this.#sendTo(square);
        else this.select(0);
      },
    });
  };

  /** True if the key was one of ours. */
  key({ key, shiftKey }: KeyboardEvent): boolean {
    const host = this.#host;
    const { grid } = this.#position;
    const { selected, oneGap } = this;
    const direction = DIRECTIONS.find((way) => key.toLowerCase() === `arrow${way}`);
    const [x, y] = selected
      ? cellsOf(grid, this.#pieces.shapes, selected)[0]!
      : (this.cursor ?? [0, 0]);
    const here = grid[y]![x]!;
    if (direction) {
      const [dx, dy] = STEPS[direction];
      if (shiftKey || !(oneGap || selected)) {
        // The cursor leaves a selected block from its first square.
        this.cursor = grid[y + dy]?.[x + dx] === undefined ? [x, y] : [x + dx, y + dy];
        this.select(0, true);
        host.announce(describeSquare(host, this.cursor));
      } else if (oneGap) {
        const gapY = grid.findIndex((row) => row.includes(0));
        this.#play(grid[gapY - dy]?.[grid[gapY]!.indexOf(0) - dx] ?? FIXED, [direction]);
        this.select(0);
      } else {
        this.#play(selected, [direction]);
        this.select(selected, true);
      }
    } else if (key === 'Enter' || key === ' ' || (key === 'Escape' && selected)) {
      this.cursor = [x, y];
      if (oneGap && key !== 'Escape') this.#click(here);
      const picks = !oneGap && !selected && here > 0;
      this.select(picks ? here : 0, true);
      if (picks)
        host.announce(
          host.t('slider.picked', 'Block {block} selected. Arrow keys move it.', { block: here }),
        );
      else if (!oneGap) host.announce(describeSquare(host, this.cursor));
    } else return false;
    return true;
  }
}
