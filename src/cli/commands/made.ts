import { STREAM } from '../input.js';
import { say, sayAside } from '../terminal.js';

/** Says what was made, and the seed that would make it again. */
export function sayMade(output: string, what: string, seed: string): void {
  (output === STREAM ? sayAside : say)(`${output}: ${what}, seed ${seed}`);
}
