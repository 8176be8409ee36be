import { readFileSync } from 'node:fs';
import { openFile } from '../../input/file.js';
import { read } from '../read.js';

export const DEMO = new URL('../../../../demo/public/puzzles/polyomino/', import.meta.url);
export const demoText = (name) => readFileSync(new URL(name, DEMO), 'utf8');

export const readBoard = async (data, date = '2026-03-14') => read(openFile(data), { date });

/** The cells marked `#` in rows separated by a slash, moved by `left` and `top`. */
export const cellsOf = (art, left = 0, top = 0) =>
  art
    .split('/')
    .flatMap((row, y) =>
      [...row].flatMap((mark, x) => (mark === '#' ? [[x + left, y + top]] : [])),
    );

/** A 3×2 board with its bottom right cell barred, a corner piece and a domino. */
export const SMALL = `[General]
GridSize=30
BGColor="#EEEEEE"

[Board]
Polygon="0,0 | 3,0 | 3,2 | 0,2 | 0,0"

[Block1]
Polygon="0,0 | 2,0 | 2,1 | 1,1 | 1,2 | 0,2 | 0,0"
Color="#3465A4"
StartPos="-3,0"

[Block2]
Polygon="0,0 | 2,0 | 2,1 | 0,1 | 0,0"
StartPos="4,0"

[Barrier1]
Polygon="0,0 | 1,0 | 1,1 | 0,1 | 0,0"
Color="#000"
StartPos="2,1"
`;

export const withSetting = (line) => SMALL.replace('GridSize', `${line}\nGridSize`);
