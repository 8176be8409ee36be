import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const CORPUS = fileURLToPath(new URL('../../../shared/corpus/', import.meta.url));
export const hasCorpus = existsSync(CORPUS);

/** The least processor time of a few runs, in ms: other load on the machine hardly changes it. */
export async function measure<T>(
  work: () => T | Promise<T>,
  runs = 1,
): Promise<{ ms: number; result: T }> {
  let ms = Infinity;
  let result!: T;
  for (let run = 0; run < runs; run++) {
    const before = process.cpuUsage();
    result = await work();
    const { user, system } = process.cpuUsage(before);
    ms = Math.min(ms, (user + system) / 1000);
  }
  return { ms, result };
}

/** Prints a Markdown table, ready for docs/performance.md. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const columns = Object.keys(rows[0] ?? {});
  const line = (cells: (string | number | undefined)[]): string => `| ${cells.join(' | ')} |`;
  const body = rows.map((row) => line(columns.map((column) => row[column])));
  console.log([`\n${title}\n`, line(columns), line(columns.map(() => '---')), ...body].join('\n'));
}
