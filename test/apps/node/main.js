// Prints what each entry exports where there is no DOM.
import manifest from 'puzzle-elements/package.json' with { type: 'json' };

const entries = Object.entries(manifest.exports).filter(([, files]) => typeof files === 'object');
const exported = {};
for (const [path] of entries) {
  exported[path] = Object.keys(await import(`puzzle-elements${path.slice(1)}`));
}
console.log(JSON.stringify(exported));
