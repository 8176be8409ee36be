import {
  hyphenateClues,
  makeArrowword,
  parseWordList,
} from '../../../src/core/crossword/generator/index.js';
import { listOf, type CrosswordForm } from './form.js';

export interface Request {
  readonly form: CrosswordForm;
  readonly lang?: string;
}

export type Reply = { progress: number } | { error: string } | { form: Partial<CrosswordForm> };

const reply = (message: Reply): void => postMessage(message);

async function make({ form, lang }: Request): Promise<Partial<CrosswordForm>> {
  if (!form.relay && form.grid) return { grid: await hyphenateClues(form.grid, lang) };
  const { entries, warnings } = parseWordList(listOf(form), lang);
  let percent = 0;
  const { crossword, leftOut } = await makeArrowword({
    words: entries.map(({ word, clue }) => {
      const edit = form.edits[word];
      return { word, clue: edit?.was === clue ? edit.now : clue };
    }),
    size: form.side ? { width: form.side, height: form.side } : undefined,
    seed: form.seed,
    lang,
    onProgress(progress) {
      if (progress * 100 < percent + 1) return;
      percent = progress * 100;
      reply({ progress });
    },
  });
  const listProblems = warnings.map((warning) => ({ ...warning, severity: 'warning' as const }));
  return { grid: crossword, leftOut, listProblems, relay: false };
}

onmessage = ({ data }: MessageEvent<Request>) =>
  make(data).then(
    (form) => reply({ form }),
    (error: Error) => reply({ error: error.message }),
  );
