import { fail } from '../game/error.js';

/** Also holds after unzipping. */
export const MAX_FILE_BYTES = 32 * 1024 * 1024;
export const MAX_MOVES = 1_000_000;
export const MAX_TEXT_LENGTH = 100_000;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) fail('limit', 'The file is larger than the limit of 32 MB.');
}

/** For a clue, a title or an instruction. */
export function checkTextLength(length: number, line?: number): void {
  if (length > MAX_TEXT_LENGTH)
    fail('limit', 'A text is over the limit of 100,000 characters.', line);
}
