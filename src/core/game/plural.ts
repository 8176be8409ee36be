/** A count with its English noun. What a reader sees in a tag is translated instead. */
export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
