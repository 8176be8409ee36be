import { replaceEach } from './text.js';

/** Undoes what editors do to syntax. Not for prose, whose punctuation is the author's. */
export const plainPunctuation = (text: string): string =>
  replaceEach(text, [/[“”„″«»]/, '"'], [/[‘’‚′]/, "'"], [/[–—−]/, '-'], ['×', 'x']);
