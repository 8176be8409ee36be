/** Why a file was refused. Later releases may add codes. */
export type PuzzleErrorCode =
  'network' | 'http' | 'format' | 'wrong-kind' | 'syntax' | 'unsupported' | 'version' | 'limit';

/** The only error that reading a puzzle or a saved game throws. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  declare readonly code: PuzzleErrorCode;
  /** Counts from 1. The message starts with it too. */
  declare readonly line?: number;

  constructor(code: PuzzleErrorCode, message: string, line?: number) {
    super(line ? `Line ${line}: ${message}` : message);
    this.code = code;
    if (line) this.line = line;
  }
}

export function fail(code: PuzzleErrorCode, message: string, line?: number): never {
  throw new PuzzleError(code, message, line);
}
