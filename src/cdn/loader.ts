// The one script for plain pages. It fetches a tag's code when that tag first appears.
import { isStandIn, watchElements } from './watch.js';

const waiting = new Map(
  Object.entries(import.meta.glob('../elements/*/index.ts')).map(([path, load]) => [
    path.split('/')[2],
    load,
  ]),
);

watchElements((element) => {
  const load = waiting.get(element.localName);
  if (load && waiting.delete(element.localName) && !customElements.get(element.localName)) {
    void load();
  }
  if (isStandIn(element)) {
    void import('./upgrade.js').then(({ upgrade }) => upgrade(element));
  }
});
