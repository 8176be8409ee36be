import type { Kind } from '../../src/core/kinds.js';
import { crossword } from './crossword/maker.js';
import { hex } from './hex/maker.js';
import { polyomino } from './polyomino/maker.js';
import { slider } from './slider/maker.js';
import type { Attributes, Draft, Maker } from './state/draft.js';

export const MAKERS: Record<Kind, Maker> = { crossword, slider, polyomino, hex };

/** What the live tag, the snippet and the exported page all say. */
export const attributesOf = (draft: Draft): Attributes => ({
  ...(draft.title.trim() && { label: draft.title.trim() }),
  ...(draft.lang && { lang: draft.lang }),
  ...MAKERS[draft.kind].attributes?.(draft),
  ...(draft.noHints && { 'no-hints': '' }),
});

export const needsFile = (draft: Draft): boolean => !MAKERS[draft.kind].needsNoFile?.(draft);
