import type { Declaration, Entry } from './analyze.js';

const code = (text = ''): string => (text ? `\`${text}\`` : '');
const cell = (text = ''): string => text.replaceAll('|', '\\|').replaceAll('\n', ' ');

function table(heading: string[], rows: (string | undefined)[][]): string {
  if (!rows.length) return '';
  const lines = [heading, heading.map(() => '---'), ...rows];
  return `${lines.map((line) => `| ${line.map(cell).join(' | ')} |`).join('\n')}\n\n`;
}

function signature({ name, parameters = [] }: Entry): string {
  const names = parameters.map((each) => each.name + (each.optional || each.default ? '?' : ''));
  return `${name}(${names.join(', ')})`;
}

/** Markdown tables of what a tag has of its own or, with `shared`, of what every tag has. */
export function reference(tag: Declaration, shared: boolean): string {
  const pick = (entries: Entry[] = []): Entry[] =>
    entries.filter((entry) => !!entry.inheritedFrom === shared);
  const named = (title: string, entries?: Entry[]): string =>
    table(
      [title, 'Meaning'],
      pick(entries).map((entry) => [
        code(entry.name) || '(default)',
        entry.description + (entry.default ? ` Default: ${code(entry.default)}.` : ''),
      ]),
    );
  const fields = pick(tag.members).filter(({ kind }) => kind === 'field');
  const methods = pick(tag.members).filter(({ kind }) => kind === 'method');
  return [
    table(
      ['Property', 'Attribute', 'Meaning'],
      fields.map((field) => [
        code(field.name) + (field.readonly ? ' (read-only)' : ''),
        code(field.attribute),
        field.description,
      ]),
    ),
    table(
      ['Method', 'Returns', 'Meaning'],
      methods.map((method) => [
        code(signature(method)),
        code(method.return?.type?.text),
        method.description,
      ]),
    ),
    named('Event', tag.events),
    named('Slot', tag.slots),
    named('Part', tag.cssParts),
    named('CSS property', tag.cssProperties),
    named('State', tag.cssStates),
  ].join('');
}
