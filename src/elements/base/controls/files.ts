import { openFile } from '../../../core/input/file.js';
import { checkFileSize } from '../../../core/input/limits.js';
import { readGame, reporting } from '../loading/restore.js';
import type { Host } from '../types.js';
import { bringBack, withWayBack } from './way-back.js';

/** Opens a reader's own save or puzzle. A file that is refused changes nothing. */
export const open = (host: Host, blob: Blob): Promise<void> =>
  reporting(host, async () => {
    checkFileSize(blob.size);
    const data = new Uint8Array(await blob.arrayBuffer());
    const file = openFile(data);
    const game = await readGame(host, file);
    const opened = host.t('opened', 'Your file is open.');
    if (game) return withWayBack(host, () => host.session.replace(game, 'restore'), opened);

    await host.loader.read(file);
    const { choice } = host.loader;
    // Storage may be off, so the way back keeps the game itself.
    const before = host.game!;
    host.loader.restart({ data });
    await host.ready;
    host.notify(opened, {
      ...bringBack(host, before),
      run: () =>
        host.attempt(async () => {
          host.loader.restart(choice);
          await host.ready;
          if (before.underWay && host.game?.rules.key === before.rules.key) {
            host.session.replace(before, 'restore');
          }
        }),
    });
  });

/** Asks the reader for a file, and opens it. */
export function pickFile(host: Host): void {
  const input = document.createElement('input');
  input.type = 'file';
  input.onchange = () => input.files?.[0] && host.attempt(() => open(host, input.files![0]!));
  input.click();
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // Safari starts the download a moment after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}
