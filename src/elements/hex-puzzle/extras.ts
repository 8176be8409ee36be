import { Game } from '../../core/game/game.js';
import type { Opening } from '../../core/game/puzzle.js';
import { read } from '../../core/hex/read.js';
import { packPosition } from '../../core/hex/rules.js';
import { canShuffle } from '../../core/hex/shuffle.js';
import type { HexMove, HexPosition, HexShape } from '../../core/hex/types.js';
import { writeSave, type SaveLayout } from '../../core/hex/write.js';
import type { PuzzleFile } from '../../core/input/file.js';
import { withWayBack } from '../base/controls/way-back.js';
import { download } from '../base/controls/files.js';
import type { Action, Extras } from '../base/types.js';
import { reshape, resized } from './commands.js';
import type { HexPuzzle } from './hex-puzzle.component.js';

export { pickFile as openSave } from '../base/controls/files.js';

export const help: Extras<HexPuzzle>['help'] = (host) => {
  const { corners } = host.position!;
  const controls: [string, string][] = [
    ['7, 9 / T, Y', host.t('hex.help.upEffect', 'Slide a tile up: left, right')],
    ['4, 6 / F, H', host.t('hex.help.acrossEffect', 'Slide a tile left, right')],
    ['1, 3 / V, B', host.t('hex.help.downEffect', 'Slide a tile down: left, right')],
    [
      host.t('hex.help.cursorInput', 'Arrows, Enter'),
      host.t('hex.help.cursorEffect', 'Go to a cell and choose it'),
    ],
    [host.t('hex.help.shuffleInput', 'R, right click'), host.t('shuffle', 'Shuffle')],
    ['I, D', host.t('hex.help.sizeEffect', 'Larger, smaller board')],
    ['C', host.t('hex.help.cornersEffect', 'Corners on or off')],
    ['G, W', host.t('hex.help.filesEffect', 'Open, save a game')],
    ['U', host.t('undo', 'Undo')],
  ];
  if (host.offersHints) controls.push(['S', host.t('solve', 'Show the solution')]);
  return {
    about: [
      corners
        ? host.t(
            'hex.help.goalCorners',
            'Put the tiles in reading order, from 1 at the top left, with the two spaces last. A tile in its place changes colour.',
          )
        : host.t(
            'hex.help.goal',
            'Put the tiles in reading order, from 1 at the top left, with the space last. A tile in its place changes colour.',
          ),
      corners
        ? host.t(
            'hex.help.ruleCorners',
            'A hexagon is too wide to pass between the corners of two others, so only a tile that touches both spaces can move. Those tiles have a heavy outline. Drag one onto a space, or tap it and then the space.',
          )
        : host.t(
            'hex.help.rule',
            'Tap or drag any tile in a straight line with the space. The tiles between slide along, and each counts as a move.',
          ),
    ],
    controls,
  };
};

export function actions(host: HexPuzzle): Action[] {
  const { paused } = host;
  const { rules, start } = host.game!;
  const change = (label: string, shape: HexShape | undefined, checked?: boolean): Action => ({
    label,
    checked,
    disabled: paused || !shape || !canShuffle(shape),
    run: () => reshape(host, shape),
  });
  const own: Action[] = [
    {
      label: host.t('shuffle', 'Shuffle'),
      disabled: paused,
      run: () => host.shuffleForReader(),
    },
    change(host.t('hex.larger', 'Larger board'), resized(start, 1)),
    change(host.t('hex.smaller', 'Smaller board'), resized(start, -1)),
    change(host.t('hex.corners', 'Corners'), { ...start, corners: !start.corners }, start.corners),
  ];
  if (host.hasOwnStart && packPosition(start) !== packPosition(rules.start)) {
    own.push({
      label: host.t('backToPage', 'Back to this page’s puzzle'),
      run: () =>
        withWayBack(
          host,
          () => host.session.replace(new Game(rules), 'reset'),
          host.t('restarted', 'Back at the start.'),
        ),
    });
  }
  return own;
}

/** A save of any size opens in any tag, as its position carries its shape. */
export async function readSave(
  _: HexPuzzle,
  file: PuzzleFile,
): Promise<Opening<HexPosition, HexMove>> {
  const { start, opening } = await read(file, {});
  return { ...opening, start };
}

/** Under the name that each version of xhexagons looks for. */
export function downloadSave(host: HexPuzzle, layout: SaveLayout = '7.x'): void {
  download(layout === '7.x' ? 'hexagons.log' : 'hexagons.data', writeSave(host.game!, layout));
  host.announce(host.t('hex.saved', 'Saved.'));
}

export const saveActions = (host: HexPuzzle): Action[] => [
  { label: host.t('save', 'Save'), run: () => downloadSave(host) },
  {
    label: host.t('hex.saveV53', 'Save for xhexagons V5.3'),
    disabled: host.position!.sizeX !== host.position!.sizeY,
    run: () => downloadSave(host, 'V5.3'),
  },
];
