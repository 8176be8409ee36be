// All that the commands say goes through here.
import type { Warning } from '../core/game/puzzle.js';
import type { FileFault } from './faults.js';

/** What would move the cursor, recolour a terminal or reorder its text. */
const CONTROLS = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
const QUIET_MS = 400;
const REDRAW_MS = 100;

/** One line that is safe to show. The escapes are JSON's, so JSON keeps its meaning. */
export const printable = (text: string): string =>
  text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

let showsProgress = false;

function clearProgress(): void {
  if (showsProgress) process.stderr.write('\r\x1b[K');
  showsProgress = false;
}

export function say(line: string, stream: NodeJS.WriteStream = process.stdout): void {
  clearProgress();
  stream.write(`${printable(line)}\n`);
}

export const sayAside = (line: string): void => say(line, process.stderr);

const place = (file: string, line?: number): string => (line ? `${file}:${line}` : file);

export const sayFault = ({ file, line, message }: FileFault): void =>
  sayAside(`${place(file, line)}: ${line ? message.replace(/^Line \d+: /, '') : message}`);

export function sayWarnings(file: string, warnings: readonly Warning[]): void {
  for (const { line, message } of warnings) sayAside(`${place(file, line)}: warning: ${message}`);
}

/** On a terminal, shows how long the work has taken and, if it tells, how far it has come. */
export async function withProgress<T>(
  title: string,
  work: (onProgress: (share: number) => void) => Promise<T>,
): Promise<T> {
  const began = performance.now();
  let percent = '';
  const draw = (): void => {
    const spent = performance.now() - began;
    if (spent < QUIET_MS) return;
    const line = `${printable(title)} ${percent}${(spent / 1000).toFixed(1)} s`;
    // A line that wraps could not be erased.
    process.stderr.write(`\r${line.slice(1 - (process.stderr.columns || 80))}\x1b[K`);
    showsProgress = true;
  };
  const watched = process.stderr.isTTY && process.env.TERM !== 'dumb';
  const timer = watched ? setInterval(draw, REDRAW_MS) : undefined;
  try {
    return await work((share) => (percent = `${Math.floor(share * 100)}% `));
  } finally {
    clearInterval(timer);
    clearProgress();
  }
}
