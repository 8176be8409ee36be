import { STREAM } from '../input.js';
import { say, sayAside } from '../terminal.js';

/** Short enough to type again. */
export const randomSeed = (): string => Math.random().toString(36).slice(2, 8);

/** Says what was made, and the seed that would make it again. */
export function sayMade(output: string, what: string, seed: string): void {
  (output === STREAM ? sayAside : say)(`${output}: ${what}, seed ${seed}`);
}
