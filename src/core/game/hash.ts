/**
 * A 64-bit digest of any JSON value, as two 32-bit halves. Storage keys and seeded shuffles
 * depend on it, so it can never change. It is no defence against a chosen collision.
 */
export function digest(value: unknown): [number, number] {
  const text = JSON.stringify(value);
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  // Four rounds past the end spread the last character over every bit.
  for (let i = 0; i < text.length + 4; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  return [low >>> 0, high >>> 0];
}

export const hash = (value: unknown): string =>
  digest(value)
    .map((half) => half.toString(36).padStart(7, '0'))
    .join('');
