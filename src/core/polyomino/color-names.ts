import names from 'color-name';
import type { Color } from './types.js';

/** Qt knows the colour names of SVG, in any case and with spaces. */
export function readColorName(text: string): Color | undefined {
  const name = text.toLowerCase().replace(/\s/g, '');
  if (name === 'transparent') return '#00000000';
  if (!Object.hasOwn(names, name)) return;
  const channels = names[name as keyof typeof names];
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
