import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { action } from 'storybook/actions';
import manifest from '../custom-elements.json';
import type { Manifest } from '../scripts/manifest/analyze.js';
import type { PuzzleElement } from '../src/elements/base/puzzle-element.js';
import { THEMES } from './themes.js';

/** Attributes by name, and `lang`. */
type Args = Record<string, string | boolean>;
export type Story = StoryObj<Args>;

/** A story's controls are the tag's attributes, and its events go to the Actions panel. */
export function metaFor(tag: string, args: Args): Meta<Args> {
  const { attributes = [], events = [] } = (manifest as Manifest).modules
    .flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName === tag)!;
  const controls = attributes.map(({ name, type }) => [
    name,
    { control: type?.text === 'boolean' ? 'boolean' : 'text' },
  ]);
  return {
    component: tag,
    args: { 'no-storage': true, lang: 'en', ...args },
    argTypes: {
      ...Object.fromEntries(controls),
      loading: { control: 'inline-radio', options: ['eager', 'lazy'] },
      lang: {
        description: 'The language, which may also come from an ancestor.',
        control: 'inline-radio',
        options: ['en', 'de', 'sv', 'fr'],
      },
    },
    parameters: { controls: { include: ['lang', ...attributes.map(({ name }) => name)] } },
    render(values) {
      const element = document.createElement(tag);
      for (const [name, value] of Object.entries(values)) {
        if (value) element.setAttribute(name, value === true ? '' : value);
      }
      for (const { name } of events) {
        element.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));
      }
      return element;
    },
  };
}

const within = (style: string): Story => ({
  decorators: [(story) => html`<div .style=${style}>${story()}</div>`],
});

/** Changes the tag that the story has made. */
const prepared = (prepare: (element: PuzzleElement) => unknown): Story => ({
  decorators: [
    (story) => {
      const element = story() as PuzzleElement;
      prepare(element);
      return element;
    },
  ],
});

export const states = {
  dark: within('padding: 24px; background: #15171a; color: #e8e6e1'),
  narrow: within('width: 320px'),
  error: { args: { src: 'puzzles/missing' } } satisfies Story,
  loading: prepared((element) => {
    // A file that never arrives.
    const arrayBuffer = (): Promise<never> => new Promise(() => {});
    element.source = Object.assign(new Blob(), { arrayBuffer });
    element.textContent = 'Loading the puzzle…';
  }),
  solved: prepared(async (element) => {
    for (const move of (await element.findSolution({ timeLimit: 2000 })).moves) element.move(move);
  }),
  themed: (name: keyof typeof THEMES, args: Args = {}): Story => ({
    args,
    decorators: [
      (story) =>
        html`<style>
            ${THEMES[name]}
          </style>
          <div class=${name}>${story()}</div>`,
    ],
  }),
};
