import { Game } from '../../../core/game/game.js';
import type { Rules } from '../../../core/game/puzzle.js';
import { finishInSlices } from '../../../core/task/slices.js';

/** Plays the moves of a file that is a saved game, without freezing the page. */
export const openSaved = (rules: Rules): Promise<Game> => finishInSlices(Game.open(rules));
