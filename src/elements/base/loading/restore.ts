import { fail, PuzzleError } from '../../../core/game/error.js';
import type { Game } from '../../../core/game/game.js';
import { asSave, belongsTo, openGame, openSave } from '../../../core/game/open-save.js';
import type { Save } from '../../../core/game/save.js';
import { detectKind, expectKind, isOwnSave } from '../../../core/input/detect.js';
import { openFile, type PuzzleFile } from '../../../core/input/file.js';
import { parseObject } from '../../../core/input/json.js';
import { finishInSlices } from '../../../core/task/slices.js';
import type { Host } from '../types.js';

export function readOwnSave(host: Host, file: PuzzleFile): Save {
  const save = asSave(parseObject(file.text()));
  expectKind(save.kind, host.kind);
  return { ...save, unranked: true };
}

/** The game in a save of ours or of the original program; nothing, if the file is a puzzle. */
export async function readGame(host: Host, file: PuzzleFile): Promise<Game | undefined> {
  const { rules } = host.game!;
  if (isOwnSave(file)) {
    const save = readOwnSave(host, file);
    if (!belongsTo(save, rules, host.progress.slot?.storageKey)) {
      fail('wrong-kind', 'This save is from another puzzle.');
    }
    return finishInSlices(openSave(rules, save));
  }
  expectKind(detectKind(file), host.kind);
  const opening = await (await host.loadExtras()).readSave?.(host, file);
  return opening && finishInSlices(openGame(rules, { ...opening, unranked: true }));
}

/** Runs a step that reads a file, and tells the page and the reader if the file is refused. */
export async function reporting(host: Host, step: () => Promise<void>): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (error instanceof PuzzleError) {
      host.notify(error.message);
      host.session.report(error);
    }
    throw error;
  }
}

export async function restore(host: Host, text: string): Promise<void> {
  await host.ready;
  const rules = host.game?.rules;
  if (!rules) return restore(host, text);
  await reporting(host, async () => {
    if (text?.length === undefined) fail('format', 'A save is text, as save() gives it.');
    const game = await readGame(host, openFile(text));
    // A load that began meanwhile has the last word on which puzzle this is.
    if (host.game?.rules !== rules) return restore(host, text);
    host.session.replace(game ?? fail('format', 'This is a puzzle, not a saved game.'), 'restore');
  });
}
