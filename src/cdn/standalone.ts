// Everything in one classic script, for pages opened from disk.
import { upgrade } from './upgrade.js';
import { isStandIn, watchElements } from './watch.js';

import.meta.glob('../elements/*/index.ts', { eager: true });

watchElements((element) => {
  if (isStandIn(element)) void upgrade(element);
});
