import { html } from 'lit';
import { writeIpuz } from '../../../src/core/crossword/formats/write-ipuz.js';
import type { CrosswordRules } from '../../../src/core/crossword/types.js';
import { writeTpz } from '../../../src/core/crossword/write-tpz.js';
import { randomSeed } from '../../../src/core/game/random.js';
import { button, select, textField, type Options } from '../parts/fields.js';
import { renderProblems } from '../parts/problems.js';
import type { TextEditor } from '../parts/text-editor.js';
import type { Desk, Job, Maker, Problem } from '../state/draft.js';
import { clueField, renderAnswers } from './answer-grid.js';
import { EXAMPLE, placePrize, withGrid, type CrosswordForm } from './form.js';
import type { Reply, Request } from './generator.worker.js';

const SIDES: Options<number> = [
  [0, 'To fit the words'],
  ...[7, 9, 11, 13, 15, 17, 21, 25].map((side) => [side, `${side}×${side}`] as const),
];

function runWorker(request: Request, { signal, onProgress }: Job): Promise<Partial<CrosswordForm>> {
  const worker = new Worker(new URL('./generator.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Partial<CrosswordForm>>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new Error('The generator could not be loaded.'));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('progress' in data) onProgress(data.progress);
      else if ('error' in data) reject(new Error(data.error));
      else resolve(data.form);
    };
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

function renderList({ draft: { form }, change, progress, browse }: Desk<CrosswordForm>): unknown {
  const anew = (changes: Partial<CrosswordForm>): void => change({ ...changes, due: 'grid' });
  const setList = ({ detail: list }: CustomEvent<string>): void =>
    change({ list, due: form.due ?? 'list', leftOut: [], listProblems: [] });
  const message = `No place for ${form.leftOut.join(', ')}. Try another grid, or a larger one.`;
  const leftOut: Problem[] = form.leftOut.length ? [{ severity: 'warning', message }] : [];
  const goToLine = (line: number): void =>
    document.querySelector<TextEditor>('#word-list')!.goToLine(line);
  return html`<h3>
      Words and clues
      <small
        >One to a line, or two columns from a spreadsheet.
        ${button('Open a list…', () => browse(), 'link')}</small
      >
    </h3>
    <text-editor
      id="word-list"
      label="Words and clues"
      placeholder=${`Paste or type yours here. For example:\n${EXAMPLE}`}
      .value=${form.list}
      .problems=${form.due ? undefined : form.listProblems}
      @edit=${setList}
    ></text-editor>
    <div class="row">
      ${select('Size', form.side, SIDES, (side) => anew({ side }))}
      ${button('Try another grid', () => anew({ seed: randomSeed() }))}
      <progress
        aria-label="Laying out the grid"
        .value=${progress ?? 0}
        ?hidden=${progress === undefined}
      ></progress>
    </div>
    ${renderProblems([...leftOut, ...form.listProblems], goToLine)}`;
}

function renderGrid(desk: Desk<CrosswordForm>): unknown {
  const { grid, prize } = desk.draft.form;
  if (!grid) return '';
  const { missing } = placePrize(grid, prize);
  const setPrize = (prize: string): void =>
    desk.change({ prize, grid: placePrize(grid, prize).grid });
  const outside = grid.words.filter(({ clueCell }) => !clueCell);
  return html`<h3>
      The answers <small>Click a clue to edit it, or letters to spell a prize word.</small>
    </h3>
    ${renderAnswers(desk)} ${textField('Prize word', prize, setPrize, 'Optional')}
    <p class="unkept" role="status">
      ${missing.length ? `The grid has no ${missing.join(', ')}, so there is no prize word yet.` : ''}
    </p>
    ${outside.map((word) => clueField(desk, word))}`;
}

export const crossword: Maker<CrosswordForm> = {
  name: 'Arrowword',
  from: 'from a word list',
  icon: 'M3 3h18v18H3zM12 3v18M3 12h18M5.5 6.2h4M5.5 8.8h4M12 7.5h5.5M15.5 5.5l2 2-2 2',
  extension: (text) => (/^\s*(\{|ipuz\()/.test(text) ? 'ipuz' : /^\s*</.test(text) ? 'xml' : 'tpz'),

  fresh: () => ({
    list: '',
    side: 0,
    seed: '1',
    due: 'grid',
    prize: '',
    edits: {},
    leftOut: [],
    listProblems: [],
  }),

  async build({ form, lang }, job) {
    const made = { ...form, ...(await runWorker({ form, lang: lang || undefined }, job)) };
    const { grid } = placePrize(made.grid!, made.prize);
    return {
      text: grid.foreign ? writeIpuz(grid) : writeTpz(grid),
      form: { ...made, grid, due: undefined },
    };
  },

  adopt: (rules, form) => withGrid(form, (rules as CrosswordRules).board),

  attributes({ form: { grid } }) {
    const cells = grid?.solutionCells?.join(' ');
    return { ...(cells && { 'solution-cells': cells }) };
  },

  render: (desk) => html`${renderList(desk)}${renderGrid(desk)}`,
};
