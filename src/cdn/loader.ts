// The one script for plain pages. It fetches a tag's code when that tag first appears.
import { isStandIn, watchElements } from './watch.js';

/** Each tag's file, from the build. It can load the other tags, which it lists in the same order. */
declare const TAG_FILES: Record<string, string>;

const files = TAG_FILES;
const tags = Object.keys(files);
let first: Promise<{ default: ((() => unknown) | undefined)[] }> | undefined;

watchElements((element) => {
  const tag = element.localName;
  if (tags.includes(tag) && !customElements.get(tag)) {
    first ??= import(/* @vite-ignore */ files[tag]!);
    void first.then((module) => module.default[tags.indexOf(tag)]?.());
  }
  if (isStandIn(element)) {
    void import('./upgrade.js').then(({ upgrade }) => upgrade(element));
  }
});
