import type { CSSResult, ReactiveElement } from 'lit';

/** Adds a lazily loaded module's styles to a tag, once. */
export function adoptStyles(host: ReactiveElement, { styleSheet }: CSSResult): void {
  const sheets = host.shadowRoot!.adoptedStyleSheets;
  if (!sheets.includes(styleSheet!)) sheets.push(styleSheet!);
}
