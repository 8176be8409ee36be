import names from 'css-color-names';
import type { Color } from './types.js';

/** Qt knows the colour names of SVG, in any case and with spaces. */
export function readColorName(text: string): Color | undefined {
  const name = text.toLowerCase().replace(/\s/g, '');
  if (name === 'transparent') return '#00000000';
  return Object.hasOwn(names, name) ? (names[name as keyof typeof names] as Color) : undefined;
}
