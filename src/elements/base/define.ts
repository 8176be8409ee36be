/** Registers a tag. Harmless on a server, and when another copy of the script came first. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
