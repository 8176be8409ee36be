import type { CSSResult, ReactiveController } from 'lit';
import type { Crossword } from '../../core/crossword/types.js';

import type { SwedeCrossword } from './swede-crossword.component.js';
import { applyZoom } from './zoom.js';

/** Above the grid, in its SVG, as the bar's clue, and under the toolbar. */
type Place = 'above' | 'grid' | 'clue' | 'below';

/** A module in `addons/`: a part of the tag that only some puzzles or readers need. */
export interface Addon extends Partial<Record<Place, (host: SwedeCrossword) => unknown>> {
  readonly styles?: CSSResult;
  hyphenate?(text: string): string;
  /** Runs after each update. With `follow`, the cursor has moved; with `rezoomed`, the zoom. */
  updated?(host: SwedeCrossword, follow: boolean, rezoomed: boolean): void;
}

/** In the order in which they are drawn. */
const LOADERS: Record<string, () => Promise<Addon>> = {
  markings: () => import('./addons/markings.js'),
  marks: () => import('./addons/marks.js'),
  hyphens: () => import('../../core/crossword/hyphenate.js'),
  list: () => import('./addons/clue-list.js'),
  sight: () => import('./addons/keep-in-sight.js'),
};

/** Loads each addon when it is first needed, and lets it draw. */
export class Addons implements ReactiveController {
  readonly #host: SwedeCrossword;
  readonly #asked = new Set<string>();
  readonly loaded: Record<string, Addon> = {};
  #follow = false;

  constructor(host: SwedeCrossword) {
    (this.#host = host).addController(this);
  }

  /** Loads what the first picture of a puzzle needs. */
  prepare({ words, foreign }: Crossword): Promise<unknown> {
    return this.#load({
      markings: foreign,
      hyphens: words.some(
        (word) => word.clueCell && /\p{L}{18}/u.test(word.formatted ?? word.clue),
      ),
      list: words.some((word) => !word.clueCell),
    });
  }

  render(place: Place): unknown[] {
    return Object.keys(LOADERS).map((name) => this.loaded[name]?.[place]?.(this.#host));
  }

  /** Draws again, and brings the cursor into view. */
  follow(): void {
    this.#follow = true;
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const host = this.#host;
    if (!host.game) return;
    const { listed, active, checked } = host.sheet;
    const { pencil, revealed } = host.position!;
    const wanted = {
      marks: active || pencil[0] || revealed[0] || checked.size || host.autoCheck,
      list: listed,
      sight: active,
    };
    host.attempt(() => this.#load(wanted, this.#asked));
    const rezoomed = applyZoom(host);
    for (const addon of Object.values(this.loaded)) addon.updated?.(host, this.#follow, rezoomed);
    if (this.loaded.sight) this.#follow = false;
  }

  /** `asked` keeps a download that fails from being tried at every update. */
  #load(wanted: Record<string, unknown>, asked = new Set<string>()): Promise<unknown> {
    return Promise.all(
      Object.keys(wanted).map(async (name) => {
        if (!wanted[name] || this.loaded[name] || asked.has(name)) return;
        asked.add(name);
        const { styles } = (this.loaded[name] = await LOADERS[name]!());
        // Each addon loads once, so `adoptStyles` would only add bytes to the first download.
        if (styles) this.#host.shadowRoot!.adoptedStyleSheets.push(styles.styleSheet!);
        this.#host.requestUpdate();
      }),
    );
  }
}
