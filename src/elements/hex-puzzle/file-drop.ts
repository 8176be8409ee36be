import type { Host } from '../base/types.js';

/** Lets the reader open a save by dropping it on the tag. */
export function acceptDroppedFiles(host: Host): void {
  const take = (event: DragEvent): void => {
    if (!host.game || host.readOnly || !event.dataTransfer?.types.includes('Files')) return;
    const [file] = event.dataTransfer.files;
    event.preventDefault();
    if (event.type !== 'drop' || !file) return;
    host.attempt(async () => (await import('../base/controls/files.js')).open(host, file));
  };
  host.addEventListener('dragover', take);
  host.addEventListener('drop', take);
}
