import { metaFor, states, type Story } from './states.js';

export default {
  title: 'puzz-slider',
  ...metaFor('puzz-slider', { src: 'puzzles/slider/klotski.puzzle', label: 'Klotski' }),
};

/** A file's picture keeps its own colours, so the themes are shown on plain tiles. */
const TILES = { src: '', label: 'Fifteen', size: '4', seed: 'story' };

export const Playing: Story = {};
export const Picture: Story = {
  args: { src: '', label: 'Harbour', image: 'puzzles/slider/harbour.jpg', size: '4' },
};
export const Loading = states.loading;
export const Failed = states.error;
export const Solved = states.solved;
export const Dark = states.dark;
export const Narrow = states.narrow;
export const BroadsheetTheme = states.themed('broadsheet', TILES);
export const ClassroomTheme = states.themed('classroom', TILES);
export const TerminalTheme = states.themed('terminal', TILES);
