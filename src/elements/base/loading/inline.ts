/** The text of a `<script type="text/plain">` or `<pre>` child, without what editors add to it. */
export function inlineText(host: Element): string | undefined {
  const holder = host.querySelector('pre,script[type="text/plain" i]');
  if (!holder || holder.closest('[slot]')?.parentNode === host) return;
  const textOf = (node: Node): string =>
    node.nodeType === Node.TEXT_NODE
      ? node.nodeValue!
      : node.nodeName === 'BR'
        ? '\r'
        : [...node.childNodes].map(textOf).join('') +
          ({ P: '</p>', DIV: '\r' }[node.nodeName] ?? '');
  // The parser leaves no CR in a page, so it can stand for an element that ends a line.
  const text = textOf(holder).replace(/\r\n?/g, '\n');
  // In JSON and XML, such tags are the file's own, unless they end a line.
  const added = /^\s*(<p>)?\s*[{<]/.test(text.replace(/<\/?(p|br ?\/?)>/gi, ''))
    ? /(<br ?\/?>|<\/p>)\n(<p>)?|^\s*<p>|<\/p>\s*$/gi
    : /(<br ?\/?>|<\/p>)\n?|<p>/gi;
  return text.replace(added, (tag) =>
    /^<p>/i.test(tag) ? '' : /^<\/p/i.test(tag) ? '\n\n' : '\n',
  );
}
