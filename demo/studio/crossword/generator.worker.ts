import {
  hyphenateClues,
  makeArrowword,
  parseWordList,
  type Entry,
} from '../../../src/core/crossword/generator/index.js';
import type { Crossword } from '../../../src/core/crossword/types.js';
import type { Problem } from '../state/draft.js';
import { listOf, reworded, spell, type CrosswordForm } from './form.js';

export interface Request {
  readonly form: CrosswordForm;
  readonly lang?: string;
}

export type Reply = { progress: number } | { error: string } | { form: Partial<CrosswordForm> };

const reply = (message: Reply): void => postMessage(message);

function read({ form, lang }: Request): { words: Entry[]; listProblems: Problem[] } {
  const { entries, warnings } = parseWordList(listOf(form), lang);
  const words = entries.map(({ word, clue }) => {
    const edit = form.edits[word];
    return { word, clue: edit?.was === clue ? edit.now : clue };
  });
  return { words, listProblems: warnings.map((each) => ({ ...each, severity: 'warning' })) };
}

/** The same grid with the list's clues, if the list has just its words. */
function reclued(grid: Crossword, entries: readonly Entry[]): Crossword | undefined {
  const clues = new Map(entries.map(({ word, clue }) => [word, clue]));
  const answers = grid.words.map(({ cells }) => spell(grid, cells));
  if (new Set(answers).size !== clues.size || !answers.every((word) => clues.has(word))) return;
  return { ...grid, words: grid.words.map((word, i) => reworded(word, clues.get(answers[i]!)!)) };
}

/** Hyphenates afresh, as the language may have changed. The author's own breaks stay. */
function hyphenate(grid: Crossword, { form, lang }: Request): Promise<Crossword> {
  const words = grid.words.map((word) => (form.adopted ? word : { ...word, formatted: undefined }));
  return hyphenateClues({ ...grid, words }, lang);
}

async function make(request: Request): Promise<Partial<CrosswordForm>> {
  const { form, lang } = request;
  if (!form.due && form.grid) {
    // A clue that was written in the grid may have settled a warning.
    const listProblems = form.listProblems.length ? read(request).listProblems : [];
    return { grid: await hyphenate(form.grid, request), listProblems };
  }
  const { words, listProblems } = read(request);
  const kept = form.due === 'list' && form.grid && reclued(form.grid, words);
  if (kept) return { grid: await hyphenate(kept, request), listProblems };

  let reported = 0;
  const { crossword, leftOut } = await makeArrowword({
    words,
    size: form.side ? { width: form.side, height: form.side } : undefined,
    seed: form.seed,
    lang,
    onProgress(progress) {
      if (progress >= reported + 0.01) reply({ progress: (reported = progress) });
    },
  });
  return { grid: crossword, leftOut, listProblems, adopted: false };
}

onmessage = ({ data }: MessageEvent<Request>) =>
  make(data).then(
    (form) => reply({ form }),
    (error: Error) => reply({ error: error.message }),
  );
