/** Quotes text from a file, short enough for a message. */
export const quote = (text: string): string =>
  `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
