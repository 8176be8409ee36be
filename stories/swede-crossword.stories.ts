import { metaFor, states, type Story } from './states.js';

export default {
  title: 'swede-crossword',
  ...metaFor('swede-crossword', { src: 'puzzles/crossword/english.tpz', label: 'Arrowword' }),
};

export const Playing: Story = {};
export const Numbered: Story = { args: { src: 'puzzles/crossword/numbered.ipuz', label: '' } };
export const Loading = states.loading;
export const Failed = states.error;
export const Solved = states.solved;
export const Dark = states.dark;
export const Narrow = states.narrow;
export const BroadsheetTheme = states.themed('broadsheet');
export const ClassroomTheme = states.themed('classroom');
export const TerminalTheme = states.themed('terminal');
