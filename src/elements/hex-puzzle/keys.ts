import { cellsOf } from '../../core/hex/geometry.js';
import { slideOf, spacesOf } from '../../core/hex/position.js';
import type { HexDirection } from '../../core/hex/types.js';
import type { HexPuzzle } from './hex-puzzle.component.js';

/** For each direction its keypad digit, and its letter of the six around G (Z on QWERTZ). */
const SLIDE_KEYS = ['9yz', '6h', '3b', '1v', '4f', '7t'];

function slide(host: HexPuzzle, direction: HexDirection): void {
  if (!host.interactive) return;
  const [, to] = slideOf(host.position!, direction) ?? [];
  if (to === undefined) {
    host.board.pick();
    return host.board.refuse((say) => say.explainDirection(host, direction));
  }
  host.board.cursor = to;
  host.move({ direction });
}

/** The arrows move the cursor, and Enter or Space does there what a tap does. */
function steer(host: HexPuzzle, key: string): boolean {
  const { board } = host;
  const position = host.position!;
  const from = board.cursor;
  const { row, neighbours } = cellsOf(position)[from]!;
  // Up and down zigzag, so that the cursor keeps to its column.
  const lean = (ways: number[]): number[] => (row % 2 ? ways.reverse() : ways);
  const ways = { arrowleft: [4], arrowright: [1], arrowup: lean([0, 5]), arrowdown: lean([2, 3]) }[
    key
  ];
  if (ways) {
    board.cursor = ways.map((way) => neighbours[way]!).find((cell) => cell >= 0) ?? from;
  } else if (key === 'enter' || key === ' ') {
    if (host.interactive) board.choose(board.cursor);
  } else if (key === 'escape' && board.picked !== undefined) {
    board.cursor = board.picked;
    board.pick();
  } else return false;
  // While a tile is picked, the cursor only goes from one space to the other.
  if (board.picked !== undefined) board.cursor = spacesOf(position).find((cell) => cell !== from)!;
  board.usesKeys = true;
  host.requestUpdate();
  return true;
}

export function handleKey(host: HexPuzzle, event: KeyboardEvent, onBoard: boolean): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  // With Num Lock off, only `code` tells the keypad from the arrows.
  const key = /^Numpad([134679])$/.exec(event.code)?.[1] ?? event.key.toLowerCase();
  const direction = SLIDE_KEYS.findIndex((keys) => key.length === 1 && keys.includes(key));
  if (direction >= 0) slide(host, direction as HexDirection);
  else if (key === 'u') host.undo();
  else if (!/^[ridcgws]$/.test(key) || (key === 's' && host.noHints)) {
    return onBoard && steer(host, key);
  } else if (event.repeat) return true;
  else if (key === 'r') host.shuffleForReader();
  else host.attempt(async () => (await import('./commands.js')).runCommand(host, key));
  return true;
}
