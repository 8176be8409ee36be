import { fail } from '../game/error.js';

export type JsonObject = Readonly<Record<string, unknown>>;

const MAX_DEPTH = 100;
const MAX_VALUES = 1_000_000;
const CURLED = '“”„«»″';

export const lineAt = (text: string, offset: number): number => {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
};

/** A curled quote may also be the clue's own, so it ends a string only where JSON goes on. */
function endOfString(text: string, start: number): number {
  const goesOn = /\s*([:\]}]|,\s*(["“”„«»[{]|(-?\d+|null|true|false)\s*[,\]]))/y;
  const stops = /[\\"“”„«»″]/g;
  for (let at = start + 1; (stops.lastIndex = at), stops.test(text); at++) {
    at = stops.lastIndex - 1;
    if (text[at] === '\\') at++;
    else if (text[at] === '"') return at;
    else if (text[start] !== '"' && CURLED.includes(text[at]!)) {
      goesOn.lastIndex = at + 1;
      if (goesOn.test(text)) return at;
    }
  }
  return text.length;
}

/** The object that opens at `start`, with straight quotes and within the limits. */
function cutObject(text: string, start: number): string {
  const parts: string[] = [];
  let [from, at, depth, values] = [start, start, 0, 0];
  do {
    const char = text[at]!;
    if (char === '"' || CURLED.includes(char)) {
      const end = endOfString(text, at);
      if (char !== '"') {
        parts.push(
          text.slice(from, at),
          `"${text.slice(at + 1, end).replace(/\\[“”„«»]/g, '\\"')}"`,
        );
        from = end + 1;
      }
      at = end;
    } else if (char === '{' || char === '[') depth++;
    else if (char === '}' || char === ']') depth--;
    if (char > ' ' && '{[,“”„«»″'.includes(char) && ++values > MAX_VALUES) {
      fail('limit', 'The JSON is over the limit of a million values.');
    }
    if (depth > MAX_DEPTH)
      fail('limit', 'The JSON is nested over the limit of 100 levels.', lineAt(text, at));
  } while (++at < text.length && depth);
  if (depth)
    fail(
      'syntax',
      'The JSON ends before all its brackets and quotes are closed.',
      lineAt(text, at),
    );
  return parts.join('') + text.slice(from, at);
}

/** Parses the first object in a text, whatever stands around it: a title, or `ipuz(…)`. */
export function parseObject(text: string): JsonObject {
  const start = Math.max(0, text.search(/\{\s*["“”„«»]/));
  const json = cutObject(text, start);
  try {
    // Hand-edited files have tabs and line breaks inside strings; huge files are not hand-edited.
    return asObject(JSON.parse(json.length > MAX_VALUES ? json : json.replace(/[\t\n]/g, ' ')));
  } catch (error) {
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1] ?? /,\s*[\]}]/.exec(json)?.index;
    const line = position === undefined ? undefined : lineAt(text, start + +position);
    const cause = message.replace(/ in JSON at .*| is not valid JSON$/s, '').slice(0, 120);
    return fail('syntax', `This is not valid JSON: ${cause}.`, line);
  }
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asList = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? `${value}` : '';
