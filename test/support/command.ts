// Runs the built command as a user would.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const COMMAND = resolve('dist/cli/puzzle-elements.js');
export const sample = (path) => resolve('demo/public/puzzles', path);
export const hasProgram = (name) => !spawnSync(name, ['--version']).error;

/** An empty folder for one test, with these files in it, and the command to run there. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-elements-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  for (const [name, content] of Object.entries<any>(files)) writeFileSync(path(name), content);

  function runWith(options, ...args) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
      cwd: folder,
      maxBuffer: 1e8,
      ...options,
    });
    const out = `${stdout}`;
    const json = () =>
      out
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    return { status, out, bytes: stdout, err: `${stderr}`, json };
  }

  return {
    folder,
    path,
    runWith,
    run: (...args) => runWith({}, ...args),
    list: () => readdirSync(folder).sort(),
    bytes: (name) => readFileSync(path(name)),
    text: (name) => readFileSync(path(name), 'utf8'),
  };
}
