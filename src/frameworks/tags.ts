import type {
  HexPuzzle,
  PolyominoBoard,
  PuzzleEventMap,
  PuzzSlider,
  SwedeCrossword,
} from '../index.js';

export interface Tags {
  'puzz-slider': PuzzSlider;
  'hex-puzzle': HexPuzzle;
  'polyomino-board': PolyominoBoard;
  'swede-crossword': SwedeCrossword;
}

export type Tag = Tags[keyof Tags];

/** The properties that a template may set, each with its attribute if it has one. */
export interface AttributeOf {
  source: never;
  paused: never;
  src: 'src';
  date: 'date';
  loading: 'loading';
  label: 'label';
  storageKey: 'storage-key';
  readOnly: 'readonly';
  noControls: 'no-controls';
  noHints: 'no-hints';
  noStorage: 'no-storage';
  image: 'image';
  size: 'size';
  seed: 'seed';
  boardOnly: 'board-only';
  numbers: 'numbers';
  noCorners: 'no-corners';
  practice: 'practice';
  solutionCells: 'solution-cells';
  autoCheck: 'auto-check';
}

export type Properties<T extends Tag> = {
  [Name in keyof AttributeOf & keyof T]?: T[Name] | null | undefined;
};

export type Events<T extends Tag> = Omit<
  PuzzleEventMap<T['moves'][number]>,
  T extends SwedeCrossword ? never : 'puzzle-fill'
>;
