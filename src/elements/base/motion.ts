/** Animates, unless the reader asked for no motion. */
export function animate(
  element: Element | null | undefined,
  keyframes: PropertyIndexedKeyframes,
  duration = 120,
): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) {
    element?.animate(keyframes, { duration, easing: 'ease-out' });
  }
}

/** The answer to an illegal move: a short shake, `distance` pixels or SVG units each way. */
export const nudge = (element: Element | null | undefined, distance = 4): void =>
  animate(element, { translate: [0, distance, -distance, 0].map((x) => `${x}px`) }, 200);
