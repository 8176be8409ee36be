// Writes custom-elements.json and the reference tables in docs/ from the tags' JSDoc.
// With --check it writes nothing, and fails if they are out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { analyze } from './analyze.js';
import { reference } from './reference.js';

function update(path: string, text: string): void {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  if (!process.argv.includes('--check')) return writeFileSync(path, text);
  console.error(`${path} is out of date. Run: npm run manifest`);
  process.exitCode = 1;
}

async function updateReference(filepath: string, tables: string): Promise<void> {
  const text = readFileSync(filepath, 'utf8').replace(
    /<!-- reference -->[^]*<!-- \/reference -->/,
    () => `<!-- reference -->\n\n${tables}<!-- /reference -->`,
  );
  update(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

const manifest = analyze();
const tags = manifest.modules.flatMap(({ declarations }) => declarations);
update('custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
await updateReference('docs/every-tag.md', reference(tags[0]!, true));
for (const tag of tags) await updateReference(`docs/${tag.tagName}.md`, reference(tag, false));
