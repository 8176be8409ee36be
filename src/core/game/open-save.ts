import { MAX_MOVES } from '../input/limits.js';
import type { Task } from '../task/task.js';
import { fail } from './error.js';
import { Game } from './game.js';
import type { Rules } from './puzzle.js';
import { SAVE_FORMAT, SAVE_VERSION, withoutHistory, type Save } from './save.js';

const damaged = (what: string): never => fail('syntax', `The save is damaged: ${what}.`);
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

export function parseSave(text: string): Save {
  let save: Save;
  try {
    save = JSON.parse(text) as Save;
  } catch {
    return damaged('it is not valid JSON');
  }
  if (save?.format !== SAVE_FORMAT) damaged('it names no format');
  if (save.version > SAVE_VERSION) {
    fail('version', 'The save is from a newer version of puzzle-elements.');
  }
  const { base = ['', 0] } = save;
  const texts = [save.kind, save.puzzle, save.start, save.position, save.moves, base?.[0]];
  const counts = [save.version, save.moveCount, save.cursor, save.elapsed, base?.[1]];
  if (!texts.every((value) => typeof value === 'string') || !counts.every(isCount)) {
    damaged('a field is missing or wrong');
  }
  return save;
}

/** Under one storage key, a corrected puzzle takes over the games of the one before it. */
export const belongsTo = (save: Save, rules: Rules, storageKey?: string): boolean =>
  save.kind === rules.kind &&
  (save.puzzle === rules.key ||
    (!!storageKey && save.storageKey === storageKey && save.layout === rules.layout));

function* unpackGestures<Move>(rules: Rules<unknown, Move>, packed: string): Generator<Move[]> {
  for (const [gesture] of packed.matchAll(/[^ ]+/g)) {
    yield gesture
      .split('+')
      .map((move) => rules.unpackMove(move.replace(/%2[0B5]/g, decodeURIComponent)));
  }
}

function* replay<Position, Move>(
  rules: Rules<Position, Move>,
  save: Save,
): Task<Game<Position, Move>> {
  const unpack = (text: string): Position =>
    rules.unpackPosition(text) ?? damaged('a position does not fit the puzzle');
  const game = yield* Game.open(rules, {
    ...save,
    start: unpack(save.start),
    base: save.base && { position: unpack(save.base[0]), moveCount: save.base[1] },
    gestures: unpackGestures(rules, save.moves),
  });
  if (rules.packPosition(game.position) !== rules.packPosition(unpack(save.position))) {
    damaged('its moves do not lead to its position');
  }
  return game;
}

export function* openSave<Position, Move>(
  rules: Rules<Position, Move>,
  save: Save,
): Task<Game<Position, Move>> {
  if (save.moves.length > MAX_MOVES && save.moves.split(/[ +]/, MAX_MOVES + 1)[MAX_MOVES]) {
    fail('limit', 'The save has more than 1,000,000 moves.');
  }
  if (save.puzzle === rules.key) return yield* replay(rules, save);

  // A correction can make an old move illegal; the position is what must survive.
  let game: Game<Position, Move>;
  try {
    game = yield* replay(rules, save);
  } catch {
    game = yield* replay(rules, withoutHistory(save));
  }
  game.finished &&= game.solved;
  return game;
}
