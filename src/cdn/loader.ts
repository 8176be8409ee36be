// The one script for plain pages. It fetches a tag's code when that tag first appears.

const waiting = new Map(
  Object.entries(import.meta.glob('../elements/*/index.ts')).map(([path, load]) => [
    path.split('/')[2],
    load,
  ]),
);

function notice(element: Element): void {
  const load = waiting.get(element.localName);
  if (load && waiting.delete(element.localName) && !customElements.get(element.localName)) {
    void load();
  }
  if (element.shadowRoot) watch(element.shadowRoot);
}

const observer = new MutationObserver((records) => {
  for (const { addedNodes } of records) {
    for (const node of addedNodes) {
      if (node instanceof Element) [node, ...node.querySelectorAll('*')].forEach(notice);
    }
  }
});

function watch(root: Document | ShadowRoot): void {
  // Our own tags hold no further puzzles, and redraw often.
  if ('host' in root && 'cellRect' in root.host) return;
  observer.observe(root, { childList: true, subtree: true });
  root.querySelectorAll('*').forEach(notice);
}

watch(document);
