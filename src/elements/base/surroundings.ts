import type { ReactiveController } from 'lit';
import type { Host } from './types.js';

/** Watches what the page gives a tag: how much room, and whether it is dark. */
export class Surroundings implements ReactiveController {
  /** The most that a board may take, in CSS pixels. 0 while the tag is hidden. */
  width = 0;
  height = 0;
  dark = false;
  readonly #host: Host;
  #observer?: ResizeObserver;
  #frame = 0;

  constructor(host: Host) {
    (this.#host = host).addController(this);
  }

  get #ruler(): HTMLElement {
    return this.#host.renderRoot.querySelector('.ruler')!;
  }

  /** Also runs when the page's text colour changes, which the ruler's transition reports. */
  readonly measure = (): void => {
    const ruler = this.#ruler;
    const { offsetWidth: width, offsetHeight: height } = ruler;
    // The ruler's border is the text colour in sRGB, whatever space the page uses.
    const [red, green, blue] = getComputedStyle(ruler).borderTopColor.match(/[\d.]+/g) ?? [];
    const dark = 0.3 * +red! + 0.6 * +green! + 0.1 * +blue! > 0.55;
    if (width === this.width && height === this.height && dark === this.dark) return;
    Object.assign(this, { width, height, dark });
    this.#host.requestUpdate();
  };

  hostUpdated(): void {
    if (this.#observer || !this.#host.isConnected) return;
    // Drawing from inside the callback would resize what a page's own observers watch,
    // which browsers report as an error.
    this.#observer = new ResizeObserver(() => {
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(this.measure);
    });
    // So would observing from inside another observer's callback, where WebKit may run an update.
    this.#frame = requestAnimationFrame(() => this.#observer!.observe(this.#ruler));
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.#frame);
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
