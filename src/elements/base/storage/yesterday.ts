import { localDate } from '../../../core/input/date.js';
import type { Host } from '../types.js';
import { readCurrent } from './items.js';
import { keysFrom, PREFIX, type StoredGame } from './store.js';

/** Offers yesterday's puzzle of a daily series to a reader who left it unfinished. */
export function offerYesterday(host: Host): void {
  const { loader } = host;
  if (host.noStorage || host.readOnly || !host.game) return;
  const day = new Date(`${loader.date}T12:00`);
  day.setDate(day.getDate() - 1);
  const date = localDate(day);
  const unfinished = keysFrom(`${PREFIX}game:${host.kind}:`).some((key) => {
    const game = readCurrent<StoredGame>(key);
    return (
      `${game?.daily}` === `${[loader.series, date]}` &&
      !game?.solved &&
      game?.position !== game?.start
    );
  });
  if (!unfinished) return;
  host.notify(host.t('yesterday', 'Yesterday’s puzzle is unfinished.'), {
    label: host.t('continue', 'Continue'),
    run: () => loader.restart({ date }),
  });
}
