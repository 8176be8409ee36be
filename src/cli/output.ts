import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  fstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type BigIntStats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as nextTurn } from 'node:timers/promises';
import { blame, FileFault, WrongCall } from './faults.js';
import { extensionOf, isFolder, STREAM } from './input.js';
import { printable } from './terminal.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What lies at a path, or behind the standard stream with this descriptor. */
function statOf(file: string, descriptor: number): BigIntStats | undefined {
  try {
    return file === STREAM
      ? fstatSync(descriptor, { bigint: true })
      : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** The format that a name asks for. A name with no extension gets the first. */
export function formatOf<Format extends string>(
  output: string,
  formats: readonly Format[],
): Format {
  const extension = extensionOf(output) || formats[0];
  const format = formats.find((known) => known === extension);
  if (format) return format;
  throw new WrongCall(`cannot write a .${extension} file; expected .${formats.join(', .')}`);
}

/** Finds what would stop the writing, before any long work. */
export async function checkOutput(output: string, inputs: readonly string[]): Promise<void> {
  if (!output) throw new WrongCall('the name of the output is empty');
  const target = statOf(output, 1);
  for (const input of inputs) {
    const source = statOf(input, 0);
    if (target?.isFile() && source?.dev === target.dev && source.ino === target.ino) {
      throw new WrongCall(
        `${output} is the input, which is never overwritten; choose another name`,
      );
    }
  }
  if (output === STREAM) return;
  if (isFolder(output))
    throw new FileFault(output, 'file', 'This is a folder; expected a file name.');
  if (!isFolder(dirname(output))) {
    throw new FileFault(output, 'file', `There is no folder ${dirname(output)}.`);
  }
  await blame(output, () => accessSync(target ? output : dirname(output), constants.W_OK), 'write');
}

/** Writes beside the file and renames, so that it is either whole or as it was. */
function replaceFile(output: string, content: string | Uint8Array): void {
  const old = statOf(output, 1);
  // A device or a named pipe must not be replaced.
  if (old && !old.isFile()) return writeFileSync(output, content);
  const target = old ? realpathSync(output) : output;
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { flag: 'wx', flush: true });
    if (old) chmodSync(draft, Number(old.mode) & 0o777);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Holds back Ctrl-C until the work is done, so that it leaves no draft. */
async function uninterrupted(work: () => void): Promise<void> {
  let held: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => void (held = signal);
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    work();
  } finally {
    await nextTurn(1);
    for (const signal of SIGNALS) process.off(signal, hold);
    if (held) process.kill(process.pid, held);
  }
}

export async function writeOutput(output: string, content: string | Uint8Array): Promise<void> {
  if (output !== STREAM && output !== '/dev/stdout') {
    await blame(output, () => uninterrupted(() => replaceFile(output, content)), 'write');
  } else if (!process.stdout.isTTY) process.stdout.write(content);
  else if (typeof content === 'string')
    process.stdout.write(content.replace(/[^\t\n]+/g, printable));
  else throw new WrongCall('this output is binary; send it to a file or a pipe');
}
