// What a writer may set through `data-*` or a parameter of embed.html. Nothing else is ever copied.

/** Attributes that name something to download. */
export const URL_OPTIONS = ['src', 'image'];

export const TEXT_OPTIONS = [
  ...URL_OPTIONS,
  'date',
  'label',
  'loading',
  'seed',
  'size',
  'solution-cells',
  'storage-key',
];

export const SWITCHES = [
  'auto-check',
  'board-only',
  'no-controls',
  'no-corners',
  'no-hints',
  'no-storage',
  'numbers',
  'practice',
  'readonly',
];

/** A tag's attributes by name. */
export type Options = Record<string, string>;

/** Forms and templates often cannot leave a switch out, so `false` and `0` turn it off. */
export function readOptions(valueOf: (name: string) => string | null): Options {
  const options: Options = {};
  for (const name of TEXT_OPTIONS) {
    const value = valueOf(name);
    if (value) options[name] = value;
  }
  for (const name of SWITCHES) {
    if (!/^(false|0)$/i.test(valueOf(name) ?? 'false')) options[name] = '';
  }
  return options;
}
