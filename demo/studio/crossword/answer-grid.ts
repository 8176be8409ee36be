import { html } from 'lit';
import { letterCellAt, samePoint, wordsByCell } from '../../../src/core/crossword/grid.js';
import type { Word } from '../../../src/core/crossword/types.js';
import type { Point } from '../../../src/core/game/puzzle.js';
import { cellGrid, type CellLook } from '../parts/cell-grid.js';
import { button, textField } from '../parts/fields.js';
import type { Desk } from '../state/draft.js';
import { spell, withClue, type CrosswordForm } from './form.js';

/** The clue cell that is open for editing. */
let editing: { draft: string; cell: Point } | undefined;

export function clueField({ draft: { form }, change }: Desk<CrosswordForm>, word: Word): unknown {
  const grid = form.grid!;
  const name = [word.number, spell(grid, word.cells)].filter(Boolean).join(' ');
  return textField(`Clue for ${name}`, word.clue, (clue) =>
    change(withClue(form, grid.words.indexOf(word), clue)),
  );
}

function togglePrize({ draft: { form }, change }: Desk<CrosswordForm>, cell: Point): void {
  const grid = form.grid!;
  const old = grid.solutionCells ?? [];
  const others = old.filter((other) => !samePoint(other, cell));
  const solutionCells = others.length < old.length ? others : [...old, cell];
  change({ grid: { ...grid, solutionCells }, prize: spell(grid, solutionCells) });
}

function renderClueCard(desk: Desk<CrosswordForm>, words: Word[], [, y]: Point): unknown {
  const close = (): void => {
    editing = undefined;
    desk.redraw();
  };
  const finish = (): void => {
    document.querySelector<HTMLElement>('.answers [tabindex="0"]')!.focus();
    close();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    finish();
  };
  const top = (100 * (y + 1)) / desk.draft.form.grid!.height;
  return html`<div class="clue-card" style="top:${top}%" @keydown=${onKey}>
    ${words.map((word) => clueField(desk, word))} ${button('Done', finish)}
  </div>`;
}

/** The solved grid. A clue cell opens its clues for editing, and a letter joins the prize word. */
export function renderAnswers(desk: Desk<CrosswordForm>): unknown {
  const { id, form } = desk.draft;
  const grid = form.grid!;
  const clues = wordsByCell(grid.words, ({ clueCell }) => (clueCell ? [clueCell] : []));
  if (editing?.draft !== id || form.due) editing = undefined;
  const open = (editing && clues.get(`${editing.cell}`)) ?? [];

  const look = (cell: Point): CellLook => {
    const words = clues.get(`${cell}`);
    if (words) {
      return {
        label: `Edit clue: ${words.map(({ clue }) => clue).join('; ')}`,
        content: words.map(
          ({ clue, formatted }) => html`<span data-text=${formatted ?? (clue || '?')}></span>`,
        ),
        classes: words === open ? 'clue lit' : 'clue',
      };
    }
    if (!letterCellAt(grid, cell)) return { label: 'Blank', classes: 'blank' };
    const letter = spell(grid, [cell]);
    const place = (grid.solutionCells ?? []).findIndex((other) => samePoint(other, cell)) + 1;
    const lit = open.some(({ cells }) => cells.some((other) => samePoint(other, cell)));
    return {
      label: place ? `${letter}, letter ${place} of the prize word` : letter || 'No answer',
      content: html`${letter}${place ? html`<sub>${place}</sub>` : ''}`,
      classes: `letter ${place ? 'prize' : ''} ${lit ? 'lit' : ''}`,
    };
  };

  const press = (cell: Point): void => {
    editing = clues.has(`${cell}`) ? { draft: id, cell } : undefined;
    desk.redraw();
    if (editing)
      queueMicrotask(() => document.querySelector<HTMLElement>('.clue-card input')?.focus());
    else if (spell(grid, [cell])) togglePrize(desk, cell);
  };

  return html`<div class="answers">
    ${cellGrid({ label: 'Answers', width: grid.width, height: grid.height, look, press })}
    ${open.length ? renderClueCard(desk, open, editing!.cell) : ''}
  </div>`;
}
