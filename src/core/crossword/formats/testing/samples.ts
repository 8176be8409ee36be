import { openFile } from '../../../input/file.js';
import { readForeign } from '../index.js';

export const read = async (data) => readForeign(openFile(data));
export const latin1 = (text) => Uint8Array.from(text, (char) => char.charCodeAt(0));

/** CAT and TOE across, CUT and TIE down, around one block. */
export const ipuz = (changes = {}) =>
  JSON.stringify(
    {
      version: 'http://ipuz.org/v2',
      kind: ['http://ipuz.org/crossword#1'],
      dimensions: { width: 3, height: 3 },
      puzzle: [
        [1, 0, 2],
        [0, '#', 0],
        [3, 0, 0],
      ],
      solution: ['CAT', 'U#I', 'TOE'].map((row) => [...row]),
      clues: {
        Across: [
          [1, 'Pet'],
          [3, 'Digit'],
        ],
        Down: [
          [1, 'Slice'],
          [2, 'Draw'],
        ],
      },
      ...changes,
    },
    null,
    1,
  );

/** An arrowword: OX and NO cross at the O. */
export const jpz = ({
  clue = 'Farm ani-\nmal',
  more = '',
  about = '',
  size = 'width="3" height="2"',
} = {}) =>
  `<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle>${about}<crossword>
<grid ${size}>
<cell x="1" y="1" type="clue"><clue word="2">Refusal</clue></cell>
<cell x="2" y="1" solution="n"/>
<cell x="1" y="2" type="clue"><clue word="1">${clue}</clue></cell>
<cell x="2" y="2" solution="O"/>
<cell x="3" y="2" solution="X"/>
</grid>
<word id="1" x="2-3" y="2"/>
<word id="2" x="2" y="1-2"/>${more}
</crossword></rectangular-puzzle></crossword-compiler>`;

/** The grid of `ipuz`. */
export function puz({
  clues = ['Pet', 'Slice', 'Draw', 'Digit'],
  state = '----.----',
  lock = 0,
  sections = {},
} = {}) {
  const short = (value) => String.fromCharCode(value & 255, value >> 8);
  const header = `${'\0\0ACROSS&DOWN'.padEnd(24, '\0')}1.3`.padEnd(44, '\0');
  const strings = ['Title', 'Author', '', ...clues, 'Notes', ''].join('\0');
  const extras = Object.entries(sections).map(
    ([name, data]) => `${name}${short(data.length)}\0\0${data}\0`,
  );
  return latin1(
    `${header}\x03\x03${short(clues.length)}${short(1)}${short(lock)}CATU.ITOE${state}${strings}${extras.join('')}`,
  );
}
