/**
 * All six arrows, a cell with two clues, and blank cells.
 *
 *     · C · T ·
 *     B A R E ·
 *     A T · A N
 *     · · O M ·
 */
export const SMALL = `5,4
0,0/ES/BARE=Without cover//With-\\nout\\ncover
0,0/SE/CAT=Mouser
4,0/SW/TEAM=Side
0,3/EN/AT=Located by
2,2/EE/AN=Article
2,2/ES/OM=Mantra
2,0/SS/R=Eighteenth letter
`;

export const SMALL_ROWS = ['.C.T.', 'BARE.', 'AT.AN', '..OM.'];

/** The letters of a position, a row a string: `.` for no letter cell and `_` for an empty one. */
export const rowsOf = ({ letters }) =>
  letters.map((row) => row.map((letter) => (letter === null ? '.' : letter || '_')).join(''));

/** One word across, with its clue at 0,0. */
export const oneWord = (word, clue = 'Clue') => `${[...word].length + 1},1\n0,0/EE/${word}=${clue}`;

export const LONG_GERMAN_CLUES = [
  'Donaudampfschifffahrtsgesellschaftskapitän',
  'Rechtsschutzversicherungsgesellschaften (Abk.)',
  'ehemaliger Ministerpräsident von Nordrhein-Westfalen (Vorname)',
  'Nahrungsmittelunverträglichkeit',
  'südamerikanisches Hochgebirgskamel',
  'Übergangsbestimmung im Straßenverkehrsrecht',
  'Teil der Wasseraufbereitungsanlage',
  'an',
];

/** 24×15, with two long clues in most clue cells. The answers are no words. */
export function largeGrid(width = 24, height = 15) {
  const letter = (x, y) => 'ABCDEFGHIKLMNOPRSTU'[(x * 7 + y * 3) % 19];
  const isClue = (x, y) => (x + 2 * y) % 5 === 0;
  const lines = [`${width},${height}`];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isClue(x, y)) continue;
      for (const [code, dx, dy] of [
        ['EE', 1, 0],
        ['SS', 0, 1],
      ] as const) {
        let word = '';
        for (let i = 1; i < 5 && x + i * dx < width && y + i * dy < height; i++) {
          word += letter(x + i * dx, y + i * dy);
        }
        const clue = LONG_GERMAN_CLUES[(lines.length * 3 + y) % LONG_GERMAN_CLUES.length];
        if (word) lines.push(`${x},${y}/${code}/${word}=${clue}`);
      }
    }
  }
  return lines.join('\n');
}
