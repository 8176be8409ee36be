import type { ReactiveController } from 'lit';
import type { Measure } from '../../core/crossword/fit-clue.js';
import type { SwedeCrossword } from './swede-crossword.component.js';

/** Measures text in the font of the clues. */
export class Lettering implements ReactiveController {
  readonly #host: SwedeCrossword;
  #context?: CanvasRenderingContext2D;
  #font = '';
  #measure?: Measure;

  constructor(host: SwedeCrossword) {
    (this.#host = host).addController(this);
  }

  /** The same function for as long as the font stays the same. */
  get measure(): Measure {
    const style = getComputedStyle(this.#host);
    const context = (this.#context ??= document.createElement('canvas').getContext('2d')!);
    context.font = `100px ${style.getPropertyValue('--puzzle-clue-font') || style.fontFamily || 'serif'}`;
    // The width tells a web font from the one that stood in for it.
    const font = context.font + context.measureText('Mig').width;
    if (font !== this.#font) {
      const widths = new Map<string, number>();
      this.#font = font;
      this.#measure = (text) =>
        widths.get(text) ?? widths.set(text, context.measureText(text).width / 100).get(text)!;
    }
    return this.#measure!;
  }

  /** A web font has arrived. */
  handleEvent(): void {
    this.#font = '';
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    document.fonts.addEventListener('loadingdone', this);
  }

  hostDisconnected(): void {
    document.fonts.removeEventListener('loadingdone', this);
  }
}
