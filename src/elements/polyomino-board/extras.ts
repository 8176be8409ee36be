import type { Opening } from '../../core/game/puzzle.js';
import type { PuzzleFile } from '../../core/input/file.js';

import { readIqsav } from '../../core/polyomino/read-iqsav.js';
import { writeIqsav } from '../../core/polyomino/write-iqsav.js';
import { download } from '../base/controls/files.js';
import { formatTime } from '../base/controls/time.js';
import type { Action, Extras } from '../base/types.js';
import type { PolyominoBoard as Tag } from './polyomino-board.component.js';

/** The reader can cancel, so a count may take longer than a script's. */
const COUNT_MS = 60_000;

function goal(tag: Tag): string {
  const { freestyle, notAllPiecesNeeded } = tag.rules.board;
  return freestyle
    ? tag.t(
        'polyomino.help.goalFreestyle',
        'This is a table to build shapes on. Nothing is counted, and there is no goal.',
      )
    : notAllPiecesNeeded
      ? tag.t(
          'polyomino.help.goalSome',
          'Cover every free cell, with no piece over the edge. Some pieces will be left over.',
        )
      : tag.t(
          'polyomino.help.goal',
          'Cover every free cell with all of the pieces, with none over the edge.',
        );
}

export const help: Extras<Tag>['help'] = (tag) => ({
  about: [
    goal(tag),
    tag.rules.design.day &&
      tag.t(
        'polyomino.help.goalCalendar',
        'The marked date stays uncovered, so each day is a new puzzle.',
      ),
    !tag.rules.practice &&
      tag.t(
        'polyomino.help.moves',
        'Putting a piece down is a move. Turning and flipping are free.',
      ),
  ].filter((paragraph) => typeof paragraph === 'string'),
  controls: [
    [
      tag.t('polyomino.help.moveInput', 'Drag, or tap a piece and then a cell'),
      tag.t('polyomino.help.moveEffect', 'Move a piece'),
    ],
    [
      tag.t('polyomino.help.turnInput', 'Tap it again, wheel, second finger, R'),
      tag.t('polyomino.help.turnEffect', 'Turn the held piece'),
    ],
    [
      tag.t('polyomino.help.flipInput', 'Right click, F'),
      tag.t('polyomino.help.flipEffect', 'Flip it'),
    ],
    [
      tag.t('help.arrows', 'Arrow keys'),
      tag.t('polyomino.help.arrowsEffect', 'Explore the board, or carry the held piece'),
    ],
    [
      tag.t('help.enterOrSpace', 'Enter or Space'),
      tag.t('polyomino.help.enterEffect', 'Take a piece, or put it down'),
    ],
    ['N, P', tag.t('polyomino.help.nextEffect', 'Take the next or previous loose piece')],
    [
      tag.t('polyomino.help.deleteInput', 'Delete'),
      tag.t('polyomino.help.deleteEffect', 'Send a piece back off the board'),
    ],
    [
      tag.t('polyomino.help.escapeInput', 'Esc'),
      tag.t('polyomino.help.escapeEffect', 'Let go without moving'),
    ],
    ...(tag.layout.small
      ? [
          [
            tag.t('polyomino.help.zoomInput', 'Pinch, Ctrl+wheel, + and −'),
            tag.t('polyomino.help.zoomEffect', 'Zoom; then drag an empty cell to pan'),
          ] as [string, string],
        ]
      : []),
  ],
});

function showRecord(tag: Tag): void {
  const best = tag.progress.record;
  if (!best) return tag.notify(tag.t('polyomino.noRecord', 'You have not solved this board yet.'));
  tag.notify(
    tag.t(
      'polyomino.record',
      'Best time: {time}. Fewest moves: {moves}. Different solutions found: {found}.',
      {
        time: formatTime(best.time),
        moves: best.moves,
        found: best.found?.length ?? 1,
      },
    ),
  );
}

async function countSolutions(tag: Tag): Promise<void> {
  const { game } = tag;
  const control = new AbortController();
  const activity = (tag.activity = {
    text: tag.t('polyomino.counting', 'Counting the solutions…'),
    actions: [{ label: tag.t('cancel', 'Cancel'), run: () => control.abort() }],
  });
  const cancel = (): void => control.abort();
  tag.addEventListener('puzzle-load', cancel);
  tag.requestUpdate();
  try {
    const { distinct: n, complete } = await tag.countTilings({
      signal: control.signal,
      timeLimit: COUNT_MS,
    });

    if (tag.game?.rules !== game?.rules) return;
    tag.notify(
      complete
        ? tag.t(
            'polyomino.counted',
            '{n} solution, not counting turned or mirrored ones.|{n} solutions, not counting turned or mirrored ones.',
            { n },
          )
        : tag.t(
            'polyomino.countedSome',
            'Counting stopped at {n}. There may be many more solutions.',
            { n },
          ),
    );
  } catch (error) {
    if (!control.signal.aborted) throw error;
  } finally {
    tag.removeEventListener('puzzle-load', cancel);
    if (tag.activity === activity) tag.activity = undefined;
    tag.requestUpdate();
  }
}

export const actions = (tag: Tag): Action[] =>
  tag.rules.practice
    ? []
    : [
        {
          label: tag.t('polyomino.records', 'Your records'),
          disabled: tag.noStorage,
          run: () => showRecord(tag),
        },
        {
          label: tag.t('polyomino.count', 'Count the solutions'),
          disabled: !!tag.activity,
          run: () => tag.attempt(() => countSolutions(tag)),
        },
      ];

export const readSave = (tag: Tag, file: PuzzleFile): Opening<unknown, unknown> | undefined =>
  readIqsav(tag.rules, file.text());

export function saveActions(tag: Tag): Action[] {
  const fromSrc = tag.source == null && !tag.loader.choice.data;
  const path = fromSrc ? tag.src?.replaceAll('{date}', tag.loader.date).split(/[?#]/, 1)[0] : '';
  const name = /^(.{1,80})\.conf$/i.exec(path?.split('/').at(-1) ?? '')?.[1] ?? 'board';
  const { moveCount, elapsed } = tag;
  return [
    { label: tag.t('save', 'Save'), run: () => download(`${name}-game.json`, tag.save()) },
    {
      label: tag.t('polyomino.saveIqsav', 'Save for iQPuzzle'),
      run: () =>
        download(
          `${name}.iqsav`,
          writeIqsav({ position: tag.position!, moveCount, elapsed }, `${name}.conf`),
        ),
    },
  ];
}
