import { metaFor, states, type Story } from './states.js';

export default {
  title: 'hex-puzzle',
  ...metaFor('hex-puzzle', { size: '3', seed: 'story', label: 'Hexagons' }),
};

export const Playing: Story = {};
export const NoCorners: Story = { args: { 'no-corners': true } };
export const Loading = states.loading;
export const Failed = states.error;
export const Solved = states.solved;
export const Dark = states.dark;
export const Narrow = states.narrow;
export const BroadsheetTheme = states.themed('broadsheet');
export const ClassroomTheme = states.themed('classroom');
export const TerminalTheme = states.themed('terminal');
