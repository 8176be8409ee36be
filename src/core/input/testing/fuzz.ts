import { deepStrictEqual, ok } from 'node:assert';
import { PuzzleError } from '../../game/error.js';
import { createRandom } from '../../game/random.js';
import { mutate } from './mutate.js';
import { open, refusal, reopen } from './open.js';
import { playAtRandom } from './play.js';
import { bytesOf, PUZZLES, SAVES } from './samples.js';

const SAMPLES = [...PUZZLES, ...SAVES].map((sample) => ({ sample, bytes: bytesOf(sample) }));

/** The input of that number, which depends on nothing but the seed. */
export function fuzzInput(seed, index) {
  const { sample, bytes } = SAMPLES[index % SAMPLES.length];
  const random = createRandom(`${seed} ${index}`);
  return { sample, random, data: mutate(bytes, random) };
}

const stateOf = (game) => JSON.stringify([game.position, game.moveCount, game.solved]);

/** Whether the input played. Throws unless it either plays and saves, or is properly refused. */
async function check({ sample, random, data }) {
  const game = await open(sample, data).catch(refusal);
  const refused = game instanceof PuzzleError;
  if (refused) {
    ok(game.message.length < 400, `A message of ${game.message.length} characters`);
    ok(!/undefined|NaN|\[object/.test(game.message), game.message);
    return false;
  }
  playAtRandom(game, random, 1);
  deepStrictEqual(stateOf(reopen(game)), stateOf(game));
  return true;
}

export async function fuzz(seed, from, to) {
  const result = { played: 0, refused: 0, failures: [] as any[] };
  for (let index = from; index < to; index++) {
    const input = fuzzInput(seed, index);
    try {
      result[(await check(input)) ? 'played' : 'refused']++;
    } catch (error) {
      const data = input.data.toString('latin1');
      result.failures.push({ index, sample: input.sample.name, error: `${error}`, data });
    }
  }
  return result;
}
