import { letterCellAt } from '../../core/crossword/grid.js';
import { splitLetters } from '../../core/crossword/letters.js';
import type { Point } from '../../core/game/puzzle.js';
import type { Action, Extras } from '../base/types.js';
import type { CrosswordScope, SwedeCrossword } from './swede-crossword.component.js';

export const help: Extras<SwedeCrossword>['help'] = (host) => ({
  about: [
    host.sheet.boxes.length
      ? host.t(
          'crossword.help.goalArrows',
          'Fill the grid with the answers to the clues. Each clue’s arrow shows where its word starts and which way it runs.',
        )
      : host.t(
          'crossword.help.goalNumbers',
          'Fill the grid with the answers to the clues. Each word starts in the cell with its clue’s number.',
        ),
    host.t(
      'crossword.help.marks',
      'A dotted line marks a letter in pencil, a slash a wrong letter, and a filled corner a revealed one.',
    ),
  ],
  controls: [
    [
      host.t('help.tap', 'Tap or click'),
      host.t('crossword.help.tapEffect', 'Choose a clue or a cell'),
    ],
    [
      host.t('crossword.help.turnInput', 'Tap again, Space'),
      host.t('crossword.help.turnEffect', 'Change direction'),
    ],
    [
      host.t('help.arrows', 'Arrow keys'),
      host.t('crossword.help.arrowsEffect', 'Go from cell to cell'),
    ],
    [
      host.t('crossword.help.enterInput', 'Enter'),
      host.t('crossword.help.enterEffect', 'Next unfinished word'),
    ],
    [
      host.t('crossword.help.tabInput', 'Tab, Shift+Tab'),
      host.t('crossword.help.tabEffect', 'Next word, previous word'),
    ],
    [
      host.t('crossword.help.leaveInput', 'Escape, then Tab'),
      host.t('crossword.help.leaveEffect', 'Leave the grid'),
    ],
    [
      host.t('crossword.help.eraseInput', 'Backspace, Delete'),
      host.t('crossword.help.eraseEffect', 'Erase a letter'),
    ],
    [
      host.t('crossword.help.pencilInput', 'Full stop'),
      host.t('crossword.help.pencilEffect', 'Pencil on or off'),
    ],
    [
      host.t('crossword.help.rebusInput', 'Insert'),
      host.t('crossword.rebus', 'Several letters in one cell'),
    ],
  ],
});

/** Asks in the message line, and hands the focus back to the grid afterwards. */
function ask(host: SwedeCrossword, question: string, answers: [string, () => void][]): void {
  host.notify(
    question,
    ...answers.map(([label, run]) => ({
      label,
      run() {
        host.notice = undefined;
        // A finger's tap should not bring up the keyboard over the outcome.
        if (host.find('.notice :focus-visible')) host.sheet.select(host.sheet.cursor);
        if (host.interactive) run();
        host.requestUpdate();
      },
    })),
  );
  void host.updateComplete.then(() => host.find('.notice button')?.focus());
}

function askScope(
  host: SwedeCrossword,
  question: string,
  run: (scope: CrosswordScope) => void,
): void {
  host.sheet.active = true;
  ask(host, question, [
    [host.t('crossword.scopeLetter', 'Letter'), () => run('letter')],
    [host.t('crossword.scopeWord', 'Word'), () => run('word')],
    [host.t('crossword.scopeAll', 'All'), () => run('all')],
  ]);
}

function clear(host: SwedeCrossword, points: readonly Point[]): void {
  const { sheet } = host;
  sheet.typist.restart();
  host.play(
    points
      .filter((point) => sheet.letterAt(point) && !letterCellAt(sheet.crossword, point)!.given)
      .map(([x, y]) => ({ x, y, letter: '' })),
  );
  host.announce(host.t('crossword.cleared', 'Cleared.'));
}

function check(host: SwedeCrossword, scope: CrosswordScope): void {
  const wrong = host.check(scope);
  if (!wrong.length) return host.notify(host.t('crossword.noneWrong', 'No wrong letters.'));
  host.notify(
    host.t('crossword.someWrong', '{n} letter is wrong.|{n} letters are wrong.', {
      n: wrong.length,
    }),
    {
      label: host.t('crossword.clearWrong', 'Clear'),
      run: () => host.interactive && clear(host, wrong),
    },
  );
}

function helpActions(host: SwedeCrossword): Action[] {
  return [
    {
      label: host.t('crossword.check', 'Check…'),
      run: () =>
        askScope(host, host.t('crossword.checkWhat', 'Check:'), (scope) => check(host, scope)),
    },
    {
      label: host.t('crossword.reveal', 'Reveal…'),
      run: () =>
        askScope(host, host.t('crossword.revealWhat', 'Reveal:'), (scope) => host.reveal(scope)),
    },
    {
      label: host.t('crossword.autoCheck', 'Check as you type'),
      checked: host.autoCheck,
      run: () => (host.autoCheck = !host.autoCheck),
    },
  ];
}

export function actions(host: SwedeCrossword): Action[] {
  const { sheet } = host;
  const { crossword, points, spelling } = sheet;
  const hasRebus = points.some(
    (point) => splitLetters(letterCellAt(crossword, point)!.solution ?? '')[1],
  );
  const editing: (Action | false)[] = [
    ...(host.offersHints ? helpActions(host) : []),
    {
      label: host.t('crossword.clear', 'Clear…'),
      run: () =>
        ask(host, host.t('crossword.clearWhat', 'Clear:'), [
          [host.t('crossword.scopeWord', 'Word'), () => clear(host, sheet.cursor.word.cells)],
          [host.t('crossword.pencil', 'Pencil'), () => clear(host, host.position!.pencil)],
          [host.t('crossword.scopeAll', 'All'), () => clear(host, points)],
        ]),
    },
    (hasRebus || !spelling.hasSolution) && {
      label: host.t('crossword.rebus', 'Several letters in one cell'),
      checked: sheet.rebus,
      run() {
        const { rebus } = sheet;
        sheet.select(sheet.cursor);
        sheet.rebus = !rebus;
      },
    },
  ];
  const listing: Action | false = sheet.boxes.length === crossword.words.length && {
    label: host.t('crossword.list', 'List of clues'),
    checked: sheet.listed,
    run: () => sheet.toggle('listed'),
  };
  return [
    ...editing.map((action) => action && { ...action, disabled: !host.interactive }),
    listing,
  ].filter((action) => !!action);
}
