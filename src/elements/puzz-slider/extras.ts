import { searchBack } from '../../core/slider/shuffle.js';
import { finishInSlices } from '../../core/task/slices.js';
import { withWayBack } from '../base/controls/way-back.js';
import type { Action, Extras } from '../base/types.js';
import type { PuzzSlider } from './puzz-slider.component.js';

function modeRule(host: PuzzSlider): string {
  return [
    host.t('slider.help.ruleStep', 'Blocks slide into empty squares. Each square is one move.'),
    host.t('slider.help.ruleSkid', 'A block slides on until something stops it. That is one move.'),
    host.t(
      'slider.help.rulePush',
      'A block pushes others along if they have room. Each square is one move.',
    ),
  ][host.rules.board.mode]!;
}

function keys(host: PuzzSlider): [string, string][] {
  const arrows = host.t('help.arrows', 'Arrow keys');
  const enter = host.t('help.enterOrSpace', 'Enter or Space');
  return host.input.oneGap
    ? [
        [arrows, host.t('slider.help.intoGapEffect', 'Slide a block into the gap')],
        [enter, host.t('slider.help.slideHereEffect', 'Slide the block under the cursor')],
      ]
    : [
        [
          arrows,
          host.t('slider.help.moveSelectedEffect', 'Move the cursor, or the selected block'),
        ],
        [enter, host.t('slider.help.selectEffect', 'Select a block, or let go of it')],
      ];
}

export const help: Extras<PuzzSlider>['help'] = (host) => ({
  about: [
    host.rules.file
      ? host.t(
          'slider.help.goal',
          'Bring the blocks to their places. The eye button shows where those are.',
        )
      : host.t(
          'slider.help.goalOrder',
          'Put the tiles in order, row by row, with the gap last. The eye button shows the result.',
        ),
    modeRule(host),
  ],
  controls: [
    [
      host.t('slider.help.dragInput', 'Drag'),
      host.t('slider.help.dragEffect', 'Slide a block the way you choose'),
    ],
    [
      host.t('help.tap', 'Tap or click'),
      host.t(
        'slider.help.tapEffect',
        'Slide a block. If it has a choice, tap an empty square next',
      ),
    ],
    ...keys(host),
    [
      host.t('slider.help.exploreInput', 'Shift+arrow keys'),
      host.t('slider.help.exploreEffect', 'Move the cursor and read its square'),
    ],
    ['G', host.t('slider.showGoal', 'Show the goal')],
  ],
});

/** Unlike the tag's method, this searches in slices: a slow phone would stall for a quarter of a second. */
async function shuffle(host: PuzzSlider): Promise<void> {
  const { game, rules } = host;
  const start = rules.deal ? rules.deal() : await finishInSlices(searchBack(rules));
  if (host.game !== game) return;
  if (start) withWayBack(host, () => host.deal(start), host.t('shuffled', 'Shuffled.'));
  else host.notify(host.t('slider.noShuffle', 'This puzzle cannot be shuffled.'));
}

export function actions(host: PuzzSlider): Action[] {
  const numbers: Action = {
    label: host.t('slider.numbers', 'Show numbers'),
    checked: host.numbers,
    run: () => (host.numbers = !host.numbers),
  };
  const boardOnly: Action = {
    label: host.t('slider.boardOnly', 'Hide the frame'),
    checked: host.boardOnly,
    run: () => (host.boardOnly = !host.boardOnly),
  };
  return [
    {
      label: host.t('shuffle', 'Shuffle'),
      disabled: host.paused,
      run: () => host.attempt(() => shuffle(host)),
    },
    ...(host.art.look.includes('plain') ? [] : host.rules.file ? [numbers, boardOnly] : [numbers]),
  ];
}
