import type { Point } from '../../core/game/puzzle.js';
import { DIRECTIONS, FIXED, opposite, STEPS } from '../../core/slider/blocks.js';
import type { Direction, Grid } from '../../core/slider/types.js';
import { nudge } from '../base/motion.js';
import { followPointer, pointIn } from '../base/pointer.js';
import type { Drag } from './drag.js';
import type { PuzzSlider } from './puzz-slider.component.js';
import type * as Selection from './selection.js';

/** Turns the reader's pointer and keys into moves. Clicks and arrow keys are here; the rest is in `selection.ts`. */
export class Input {
  /** The block that arrow keys move; 0 for none. */
  selected = 0;
  /** The selection is drawn, and waits for a key or a target. */
  choosing = false;
  /** The board shows the goal. */
  peeking = false;
  /** The square that the keyboard is on. */
  cursor?: Point;
  /** A pointer holds a block that can move. */
  holding = false;
  /** The position before a click that had to guess the way. A target then replaces the guess. */
  beforeGuess?: Grid;
  selection?: typeof Selection;
  readonly #host: PuzzSlider;
  /** One promise for all waiting work, so that no new event comes between two parts of it. */
  #arriving?: Promise<typeof Selection>;

  constructor(host: PuzzSlider) {
    this.#host = host;
  }

  /** Arrow keys then slide a block into the gap. */
  get oneGap(): boolean {
    return this.#host.position!.grid.flat().filter((block) => !block).length === 1;
  }

  /** Runs at once, or in order as soon as the selection's code has come. */
  withSelection(work?: (selection: typeof Selection) => void): void {
    const host = this.#host;
    const { game } = host;
    if (this.selection) return work?.(this.selection);
    host.attempt(async () => {
      this.selection = await (this.#arriving ??= import('./selection.js'));
      if (host.game === game) work?.(this.selection);
      host.requestUpdate();
    });
  }

  /** Where a block can go, in the order that a click tries. */
  ways(block: number): Direction[] {
    const { rules, position } = this.#host;
    return DIRECTIONS.filter((direction) => rules.apply(position!, { block, direction }));
  }

  select(block: number, choosing = false): void {
    this.selected = block;
    this.choosing = choosing;
    this.peeking = this.holding = false;
    this.beforeGuess = undefined;
    this.#host.requestUpdate();
  }

  /** One gesture, which ends early where it solves the puzzle. An illegal move is refused. */
  play(block: number, path: readonly (Direction | undefined)[], join = false): void {
    const host = this.#host;
    const done = path.every(
      (direction, i) =>
        host.solved || (direction && host.play([{ block, direction }], join || i > 0)),
    );
    if (done) return;
    nudge(host.pieces.elements.get(block));
    host.announce(host.t('slider.blocked', 'That move is blocked.'));
  }

  lastWay(block: number): Direction | undefined {
    const { gestures, cursor } = this.#host.game!.history;
    const last = gestures[cursor - 1]?.at(-1);
    return last?.block === block ? last.direction : undefined;
  }

  /** As in the original. With `ask`, a block that has several ways waits for a target. */
  click(block: number, ask?: boolean): void {
    const { grid } = this.#host.position!;
    const ways = this.ways(block);
    if (ask && ways[1]) return this.select(block, true);
    this.play(block, [ways.find((way) => opposite(way) !== this.lastWay(block)) ?? ways[0]]);
    this.select(block, !!(ways[1] ?? this.ways(block)[1]));
    this.beforeGuess = grid;
  }

  readonly pointerDown = (down: PointerEvent): void => {
    const host = this.#host;
    if (!host.interactive || down.button || !down.isPrimary) return;
    if (this.peeking) return this.select(0);
    const { pieces, position } = host;
    const { grid } = position!;
    const { width, height, mode } = host.rules.board;
    const locate = (event: PointerEvent): Point => pointIn(pieces.layer, event, width, height);
    const [x, y] = locate(down);
    const block = grid[Math.floor(y)]?.[Math.floor(x)] ?? FIXED;
    let drag: Drag | undefined;
    // A script may move, or the tag may load another puzzle, while the pointer is down.
    const valid = (): boolean => host.interactive && host.position === position;
    const movable = (this.holding = !!this.ways(block)[0]);
    followPointer(down.currentTarget as Element, down, {
      drag: (event) => {
        const [toX, toY] = locate(event);
        this.withSelection(({ startDrag }) => {
          if (!movable || !valid()) return;
          drag ??= startDrag(grid, pieces.shapes, block, mode);
          pieces.elements.get(block)?.classList.add('held');
          pieces.show(drag.follow(toX - x, toY - y));
        });
      },
      end: (how) => {
        this.holding = false;
        if (block > 0 && (how === 'tap' || (how === 'drop' && !movable))) {
          const again = this.choosing && block === this.selected && !this.beforeGuess;
          if (valid()) this.click(block, down.pointerType !== 'mouse' && !again);
          return;
        }
        this.withSelection(({ release }) =>
          release(
            host,
            pieces,
            block,
            how !== 'cancel' && valid() && (drag ?? [Math.floor(x), Math.floor(y)]),
          ),
        );
      },
    });
  };

  /** True if the key is one of ours. */
  key(event: KeyboardEvent): boolean {
    const host = this.#host;
    const { grid } = host.position!;
    const { selected, oneGap } = this;
    const key = event.key.toLowerCase();
    const direction = DIRECTIONS.find((way) => key === `arrow${way}`);
    if (direction && !event.shiftKey && (oneGap || selected)) {
      const [dx, dy] = STEPS[direction];
      const y = grid.findIndex((row) => row.includes(0));
      this.play(oneGap ? (grid[y - dy]?.[grid[y]!.indexOf(0) - dx] ?? 0) : selected, [direction]);
      this.select(oneGap ? 0 : selected, !oneGap);
    } else if (
      direction ||
      /^(enter| |g)$/.test(key) ||
      (key === 'escape' && (selected || this.peeking))
    ) {
      // Keys that were waiting may have selected a block by the time this one runs.
      this.withSelection(({ choose }) =>
        this.selected === selected ? choose(host, key, direction) : this.key(event),
      );
    } else return false;
    return true;
  }
}
