import { keysFrom, PREFIX } from '../storage/store.js';
import type { Action, Extras, Host } from '../types.js';
import { download, pickFile } from './files.js';
import { bringBack, withWayBack } from './way-back.js';

type Group = (Action | false | undefined)[];

function askToErase(host: Host): void {
  const erase = (label: string, run: () => void): Action => ({
    label,
    run: () => (run(), host.notify(host.t('erased', 'Erased from this browser.'))),
  });
  host.notify(
    host.t('eraseQuestion', 'Erase games and records?'),
    erase(host.t('eraseThis', 'This puzzle'), () => host.clearStorage()),
    erase(host.t('eraseAll', 'All'), () =>
      host.progress.keep((keeper) => keeper.erase(keysFrom(PREFIX))),
    ),
    {
      label: host.t('cancel', 'Cancel'),
      run: () => ((host.notice = undefined), host.requestUpdate()),
    },
  );
  void host.updateComplete.then(() =>
    host.renderRoot.querySelector<HTMLElement>('.notice button:last-of-type')?.focus(),
  );
}

function playActions(host: Host): Group {
  const { session, loader, paused, game } = host;
  const { previous } = session;
  const chosen = !!(loader.choice.data ?? loader.choice.date);
  return [
    !!host.toolbarActions?.().length && {
      label: host.t('redo', 'Redo'),
      disabled: paused || !host.canRedo,
      run: () => host.redo(),
    },
    {
      label: host.t('restart', 'Start again'),
      disabled: game!.history.position === game!.start && !host.canUndo,
      run: () => withWayBack(host, () => host.reset(), host.t('restarted', 'Back at the start.')),
    },
    previous && bringBack(host, previous),
    chosen && {
      label: host.t('backToPage', 'Back to this page’s puzzle'),
      run: () => loader.restart(),
    },
    {
      label: paused ? host.t('resume', 'Resume') : host.t('pause', 'Pause'),
      disabled: host.celebrating,
      run: () => (host.paused = !paused),
    },
    host.offersHints && {
      label: host.t('solve', 'Show the solution'),
      disabled: paused || host.solved,
      run: () => host.attempt(() => host.solve()),
    },
  ];
}

const fileActions = (host: Host, extras: Extras): Group => [
  { label: host.t('open', 'Open…'), run: () => pickFile(host) },
  ...(extras.saveActions?.(host) ?? [
    { label: host.t('save', 'Save'), run: () => download(`${host.kind}-game.json`, host.save()) },
  ]),
  !host.noStorage && { label: host.t('erase', 'Erase stored data…'), run: () => askToErase(host) },
];

/** The board gets all of the screen's height that the title, notes and controls leave. */
function enterFullScreen(host: Host): Promise<void> {
  const [root, stage, toolbar] = ['.root', '.stage', '.toolbar'].map((selector) =>
    host.renderRoot.querySelector<HTMLElement>(selector)!,
  );
  const around = toolbar!.offsetTop + toolbar!.offsetHeight - stage!.offsetHeight;
  root!.style.setProperty('--_around', `${around}px`);
  return host.requestFullscreen();
}

function viewActions(host: Host, showHelp: () => void): Group {
  const full = host.matches(':fullscreen');
  return [
    document.fullscreenEnabled && {
      label: host.t('fullScreen', 'Full screen'),
      checked: full,
      run: () => host.attempt(() => (full ? document.exitFullscreen() : enterFullScreen(host))),
    },
    { label: host.t('help', 'Help'), run: showHelp },
  ];
}

/** The menu's items, in groups. */
export const menuGroups = (host: Host, extras: Extras, showHelp: () => void): Action[][] =>
  [
    extras.actions?.(host) ?? [],
    playActions(host),
    fileActions(host, extras),
    viewActions(host, showHelp),
  ]
    .map((group: Group) => group.filter((action) => !!action))
    .filter((group) => group.length);
