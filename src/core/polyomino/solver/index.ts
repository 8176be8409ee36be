export { count, type TilingCount } from './count.js';
export { solve } from './solve.js';
