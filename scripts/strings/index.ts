// Writes the list that a site translates from, and says what each shipped language lacks.
import { writeFileSync } from 'node:fs';
import { allUses, ENGLISH_LIST, englishList, translations } from './extract.js';

const english = englishList(allUses());
writeFileSync(ENGLISH_LIST, `${JSON.stringify(english, null, 2)}\n`);
console.log(`${Object.keys(english).length} strings`);

for (const [lang, strings] of translations()) {
  for (const key in english)
    if (!(key in strings)) console.log(`${lang} lacks ${key}: ${english[key]}`);
  for (const key in strings)
    if (!(key in english)) console.log(`${lang} has ${key}, which nothing uses`);
}
