import { metaFor, states, type Story } from './states.js';

export default {
  title: 'puzz-slider',
  ...metaFor('puzz-slider', { src: 'puzzles/slider/klotski.puzzle', label: 'Klotski' }),
};

export const Playing: Story = {};
export const Picture: Story = {
  args: { src: '', label: 'Harbour', image: 'puzzles/slider/harbour.jpg', size: '4' },
};
export const Loading = states.loading;
export const Failed = states.error;
export const Solved = states.solved;
export const Dark = states.dark;
export const Narrow = states.narrow;
export const BroadsheetTheme = states.themed('broadsheet');
export const ClassroomTheme = states.themed('classroom');
export const TerminalTheme = states.themed('terminal');
