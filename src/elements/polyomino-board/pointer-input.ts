import type { Point } from '../../core/game/puzzle.js';
import { FLIP, TURN_LEFT, TURN_RIGHT } from '../../core/polyomino/shape.js';
import { followPointer, pointIn } from '../base/pointer.js';
import { frameOf, placePieces } from './draw.js';
import { carryTo, drop, hold, isLegal, liesWell, park, sendBack, tell, turn } from './hand.js';
import type { Hand } from './hand.js';
import type { Frame } from './layout.js';
import type { PolyominoBoard as Tag } from './polyomino-board.component.js';
import { clamp, isLoose, type Cells } from './table.js';

/** How far past the middle between two cells a place that fits still draws a piece in. */
const PULL = 0.3;
/** A touchpad sends a stream of small steps, which turn a piece at this pace. */
const WHEEL_MS = 220;

export const pointOf = (tag: Tag, event: MouseEvent): Point =>
  pointIn(tag.picture!, event, ...tag.layout.size);

/** In cells, with whole numbers at their middles. */
const within = ([left, top, scale]: Frame, [x, y]: Point): Point => [
  (x - left) / scale - 0.5,
  (y - top) / scale - 0.5,
];

const inTray = ({ layout: { slots, zone } }: Tag, [x, y]: Point): boolean =>
  !!slots && (x > zone[0] || y > zone[1]);

/** The piece at a point, as it would be held there. In the tray, near it is enough. */
function grab(tag: Tag, point: Point): Hand | undefined {
  let found: Hand | undefined;
  let best = Infinity;
  for (const piece of tag.stack) {
    const { id, cells } = piece;
    const frame = frameOf(tag, piece);
    const stowed = frame !== tag.layout.frame;
    const [x, y] = within(frame, point);
    if (stowed !== inTray(tag, point)) continue;
    cells.forEach(([cellX, cellY], grip) => {
      const distance = Math.max(Math.abs(x - cellX), Math.abs(y - cellY), 0.5);
      if (distance > Math.min(best, stowed ? 0.5 + 12 / frame[2] : 0.5)) return;
      best = distance;
      const offset: Point = [clamp(x - cellX, -0.5, 0.5), clamp(y - cellY, -0.5, 0.5)];
      found = { ...(tag.hand?.id === id && tag.hand), id, cells, grip, offset };
    });
  }
  return found;
}

/** Where the held piece lands if it is let go now; nothing where it cannot. */
export function landing(tag: Tag): Cells | undefined {
  const hand = tag.hand!;
  const { pointer, offset } = hand;
  if (!pointer || inTray(tag, pointer)) return;
  const [x, y] = within(tag.layout.frame, pointer);
  const places = [0, -PULL, PULL].flatMap((dx, _, pulls) =>
    pulls.map((dy) =>
      carryTo(hand, [Math.round(x - offset[0] + dx), Math.round(y - offset[1] + dy)]),
    ),
  );
  return isLoose(tag.rules.board, places[0]!)
    ? tag.layout.slots
      ? undefined
      : park(tag, places[0]!)
    : (places.find((cells) => liesWell(tag, cells)) ?? places.find((cells) => isLegal(tag, cells)));
}

/** The second tap of two: the held cell goes there, or else the nearest one that lets it fit. */
function tapCell(tag: Tag, point: Point): void {
  const hand = tag.hand!;
  const cell = within(tag.layout.frame, point).map(Math.round) as unknown as Point;
  const exact = carryTo(hand, cell);
  if (inTray(tag, point) || isLoose(tag.rules.board, [cell])) {
    return tag.layout.slots ? sendBack(tag) : drop(tag, park(tag, exact));
  }
  const away = (cells: Cells): number =>
    Math.hypot(...[0, 1].map((i) => cells[0]![i]! - exact[0]![i]!));
  const places = hand.cells.slice(0, 64).map((own) => carryTo(hand, cell, own));
  drop(
    tag,
    places.sort((a, b) => away(a) - away(b)).find((cells) => liesWell(tag, cells)) ?? exact,
  );
}

export function onPointerDown(tag: Tag, down: PointerEvent): void {
  // A second finger turns the piece that the first one drags.
  if (tag.hand?.pointer) return turn(tag, TURN_RIGHT);
  if (down.button || !tag.interactive) return;

  const hand = grab(tag, pointOf(tag, down));
  const again = hand?.id === tag.hand?.id;

  tag.grip(!!hand);
  if (hand) hold(tag, hand);
  const cells = hand?.cells;
  followPointer(down.currentTarget as Element, down, {
    drag(event) {
      if (!hand || hand !== tag.hand) return;
      // Only lifting is drawn anew. From then on, nodes just move.
      if (!hand.pointer) tag.requestUpdate();
      hand.pointer = pointOf(tag, event);
      hand.lifted = hand.carried = true;
      placePieces(tag);
    },
    end(how, event) {
      tag.grip(false);
      if (!tag.hand || (hand && hand !== tag.hand)) return;
      if (!hand) {
        if (how === 'tap') tapCell(tag, pointOf(tag, event));
      } else if (how === 'tap') {
        if (again && hand.cells === cells) turn(tag, TURN_RIGHT);
        else tell(tag);
      } else {
        if (how === 'drop') release(tag, hand);
        hold(tag);
      }
    },
  });
}

function release(tag: Tag, hand: Hand): void {
  const { slots, frame } = tag.layout;
  const place = landing(tag);
  const cell = within(frame, hand.pointer!).map(Math.round) as unknown as Point;
  if (!place && slots && (inTray(tag, hand.pointer!) || isLoose(tag.rules.board, [cell])))
    sendBack(tag);
  else drop(tag, place);
}

export function onWheel(tag: Tag, event: WheelEvent): void {
  const { deltaY, timeStamp } = event;
  const held = tag.hand && (tag.gripped || tag.matches(':focus-within'));
  if (!held || event.ctrlKey || event.defaultPrevented || !deltaY) return;
  event.preventDefault();
  if (Math.abs(deltaY) < 100 && timeStamp - tag.wheeled < WHEEL_MS) return;
  tag.wheeled = timeStamp;
  turn(tag, deltaY > 0 ? TURN_RIGHT : TURN_LEFT);
}

export function onContextMenu(tag: Tag, event: MouseEvent): void {
  const hand = tag.gripped
    ? tag.hand
    : (grab(tag, pointOf(tag, event)) ?? (event.button === 2 && tag.hand));
  if (!hand || !tag.interactive) return;
  event.preventDefault();
  hold(tag, hand);
  turn(tag, FLIP);
}
