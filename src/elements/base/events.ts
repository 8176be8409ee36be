import type { PuzzleErrorCode } from '../../core/game/error.js';

export type ChangeCause = 'move' | 'undo' | 'redo' | 'reset' | 'restore' | 'shuffle';

/** The events of every tag. All bubble and are composed. */
export interface PuzzleEventMap<Move = unknown> {
  'puzzle-load': CustomEvent<Record<string, never>>;
  'puzzle-error': CustomEvent<{ code: PuzzleErrorCode; message: string; line?: number }>;
  'puzzle-move': CustomEvent<{ move: Move }>;
  'puzzle-change': CustomEvent<{ cause: ChangeCause }>;
  'puzzle-solve': CustomEvent<{ moveCount: number; elapsed: number; assisted: boolean }>;
  'puzzle-storage-error': CustomEvent<Record<string, never>>;
}

export function emit(target: Element, name: `puzzle-${string}`, detail: object = {}): void {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
