import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { applyFacts } from './apply-facts.js';
import { checkUse } from './check-use.js';
import { FACTS } from './facts.js';

const ENTRY = '\0lit';
/** Lit's own members. The brand of a template keeps its name, which no object of ours can have. */
const PRIVATE_NAME = /(?<![\w$])(?!_\$litType\$)_[_$]?[a-z][\w$]*/g;

/** Bundles Lit without the features that no tag uses. */
export function pruneLit(): Plugin {
  const files = new Map(
    Object.entries(FACTS).map(([file, facts]) => [
      normalizePath(resolve('node_modules', file)),
      facts,
    ]),
  );
  const names: string[] = [];
  const shorten = (name: string): string => {
    if (!names.includes(name)) names.push(name);
    return `_${names.indexOf(name).toString(36)}`;
  };
  return {
    name: 'prune-lit',
    enforce: 'pre',
    resolveId: (source) => (source === 'lit' ? ENTRY : null),
    load(id) {
      if (id === ENTRY) {
        return [...files.keys()].map((file) => `export * from ${JSON.stringify(file)};`).join('');
      }
      const facts = files.get(id);
      return facts && applyFacts(readFileSync(id, 'utf8'), facts).replace(PRIVATE_NAME, shorten);
    },
    transform(code, id) {
      if (id.includes('/src/elements/') && id.endsWith('.ts')) checkUse(code, id);
    },
  };
}
