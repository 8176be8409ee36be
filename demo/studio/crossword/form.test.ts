import { expect, it } from 'vitest';
import { readTpz } from '../../../src/core/crossword/read-tpz.js';
import { placePrize, spell, withClue, withGrid, type CrosswordForm } from './form.js';

const text = '4,1\n0,0/EE/CAT=Pet';
const grid = readTpz(text);
const blank = { side: 0, seed: '', prize: '', edits: {}, leftOut: [], listProblems: [] };
const formWith = (list: string): CrosswordForm => ({ ...blank, list, grid });

it.each([
  ['# Mine\ncat = Pet\ndog = Barks', '# Mine\ncat = Purrs\ndog = Barks'],
  ['Cat\tPet', 'Cat\tPurrs'],
])('writes a clue that was edited in the grid back to %j', (list, expected) => {
  expect(withClue(formWith(list), 0, 'Purrs').list).toBe(expected);
});

it('gives a bare word its first clue', () => {
  const form = { ...formWith('cat\ndog'), grid: readTpz(text.replace('Pet', '')) };
  expect(withClue(form, 0, 'Purrs').list).toBe('cat = Purrs\ndog');
});

it('leaves CSV as it is, and remembers the clue beside it', () => {
  const { list, edits } = withClue(withClue(formWith('cat,Pet,3'), 0, 'P'), 0, 'Purrs');
  expect([list, edits]).toEqual(['cat,Pet,3', { CAT: { was: 'Pet', now: 'Purrs' } }]);
});

it('takes a list from an opened file, and clues from an edited one', () => {
  const opened = withGrid({ ...blank, list: '' }, grid);
  expect(opened.list).toBe('CAT=Pet');
  expect(withGrid(opened, readTpz(text.replace('Pet', 'Tom'))).list).toBe('CAT=Tom');
});

it('spells a prize word, with a cell twice if need be, or names the missing letters', () => {
  expect(spell(grid, placePrize(grid, 'tact!').grid.solutionCells!)).toBe('TACT');
  expect(placePrize(grid, 'coast').missing).toEqual(['O', 'S']);
});
