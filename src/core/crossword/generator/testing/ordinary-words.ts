/** Thirty words such as a teacher might choose. */
export const ORDINARY_WORDS = `
  garden window pencil orange rabbit school teacher river mountain bicycle
  kitchen summer winter apple bread cheese doctor engine forest guitar
  honey island jacket lemon market needle ocean planet queen tiger`
  .trim()
  .split(/\s+/)
  .map((word) => ({ word: word.toUpperCase(), clue: `Clue for ${word}` }));
