import type { Action, Host } from '../types.js';

const PLAY = 'M8 5v14l11-7z';
const PAUSE = 'M9 5v14m6-14v14';
const STEP = 'M6 5v14l9-7zm12 0v14';
const STOP = 'M7 7h10v10H7z';

const SPEEDS = [1, 2, 4, 0.25, 0.5];
const SLOWEST_MOVE_MS = 320;
/** At normal speed a long solution is played faster, so as to take about this long. */
const WHOLE_MS = 10_000;
const FRAME_MS = 16;

/** Plays moves on a tag, with pause, step and speed. Ends at the last move, on Stop or by `signal`. */
export function playBack(host: Host, moves: unknown[], signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    let played = 0;
    let speed = 0;
    let held = false;
    let expected = host.position;
    let timer: ReturnType<typeof setTimeout> | undefined;

    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      host.removeEventListener('puzzle-change', noticeOthers);
      host.activity = undefined;
      host.requestUpdate();
      resolve();
    };
    // A move or an undo by anyone else takes the game over.
    const noticeOthers = (): void => queueMicrotask(() => host.position !== expected && end());
    const interval = (): number =>
      Math.min(SLOWEST_MOVE_MS, WHOLE_MS / moves.length) / SPEEDS[speed]!;

    const advance = (count: number): void => {
      const deadline = performance.now() + FRAME_MS;
      for (; count > 0 && performance.now() < deadline; count--) {
        const legal = host.position === expected && host.move(moves[played++]);
        expected = host.position;
        if (!legal || played === moves.length || signal.aborted) return end();
      }
      schedule();
    };

    const control = (label: string, icon: string | undefined, change: () => void): Action => ({
      label,
      icon,
      run: () => (change(), schedule()),
    });

    const schedule = (): void => {
      clearTimeout(timer);
      if (!held) {
        timer = setTimeout(
          () => advance(host.paused ? 0 : Math.ceil(FRAME_MS / interval())),
          Math.max(FRAME_MS, interval()),
        );
      }
      host.activity = {
        text: `${played} / ${moves.length}`,
        actions: [
          held
            ? control(host.t('play', 'Play'), PLAY, () => (held = false))
            : control(host.t('pause', 'Pause'), PAUSE, () => (held = true)),
          { label: host.t('step', 'Step'), icon: STEP, run: () => ((held = true), advance(1)) },
          control(
            host.t('speed', 'Speed {n}×', { n: SPEEDS[speed] }),
            undefined,
            () => (speed = (speed + 1) % SPEEDS.length),
          ),
          { label: host.t('stop', 'Stop'), icon: STOP, run: end },
        ],
      };
      host.requestUpdate();
    };

    signal.addEventListener('abort', end);
    host.addEventListener('puzzle-change', noticeOthers);
    schedule();
  });
}
