import { fail } from '../../../core/game/error.js';
import type { Game } from '../../../core/game/game.js';
import { hash } from '../../../core/game/hash.js';
import { openSave } from '../../../core/game/open-save.js';
import type { Rules } from '../../../core/game/puzzle.js';
import { detectKind, expectKind, isOwnSave } from '../../../core/input/detect.js';
import { openFile, type PuzzleFile } from '../../../core/input/file.js';
import { finishInSlices } from '../../../core/task/slices.js';
import type { Host } from '../types.js';
import { inlineText } from './inline.js';
import { readOwnSave } from './restore.js';

/** A save of ours as the tag's source. It holds no puzzle, so the tag's next source must. */
async function openAsPuzzle(host: Host, file: PuzzleFile): Promise<Game> {
  const save = readOwnSave(host, file);
  const inline = inlineText(host);
  const puzzleFile = inline ? openFile(inline) : undefined;
  const written = puzzleFile && !isOwnSave(puzzleFile) && (await host.loader.read(puzzleFile));
  const found = written || (await host.rulesFromAttributes?.());
  // Attributes give rules rather than one puzzle, so the save's positions alone must fit them.
  if (!found || (written && found.layout !== save.layout)) {
    fail('format', 'This saved game does not hold its puzzle. Load the puzzle, then restore it.');
  }
  const key = hash([save.puzzle, save.start, save.moves]);
  const rules = { ...found, key, opening: { unranked: true } } as Rules;
  return finishInSlices(openSave(rules, { ...save, puzzle: key }));
}

/** Finds out what a file is that the tag's own reader refused. Only such pages download this. */
export async function explainOrOpen(host: Host, file: PuzzleFile, error: unknown): Promise<Game> {
  if (isOwnSave(file)) return openAsPuzzle(host, file);
  expectKind(detectKind(file), host.kind);
  throw error;
}
