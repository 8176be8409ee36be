import { expect } from 'chai';
import { mount } from '../../../../test/support/elements.js';
import { playByPointer } from '../../../../test/support/gestures.js';
import { describeEachTag } from '../../../../test/support/tags.js';

const curl = (text) => text.replace(/"([^"\n]*)"/g, '“$1”').replaceAll("'", '’');
const paragraphs = (text) =>
  text
    .trim()
    .split(/\n\n+/)
    .map((paragraph) => `<p>${paragraph.replaceAll('\n', '<br />\n')}</p>`)
    .join('\n');

const EDITS = {
  'curled quotes': curl,
  'paragraphs and line breaks': paragraphs,
  'line breaks alone': (text) => text.replaceAll('\n', '<br>'),
  'no-break spaces': (text) => text.replaceAll('  ', '\u00A0 '),
};

describeEachTag('from an editor', ({ tag, src, open }) => {
  it('takes fallback text inside, and then shows the puzzle in its place', async () => {
    const element = await open('', '<p>This puzzle needs <a href="#">JavaScript</a>.</p><br>');
    expect(element.querySelector('a').getClientRects()).to.have.length(0);
    await playByPointer(element);
  });

  for (const [name, edit] of Object.entries(EDITS)) {
    it(`reads an inline puzzle with ${name}`, async () => {
      const text = (await (await fetch(src)).text()).replaceAll('\r', '');
      const { position } = await mount(`<${tag} no-storage src="${src}"></${tag}>`);
      for (const inline of [
        `<pre>${edit(text)}</pre>`,
        `<p><script type="text/plain">${edit(text)}</script></p>`,
      ]) {
        const element = await mount(`<${tag} no-storage><br>${inline}</${tag}>`);
        expect(element.position).to.deep.equal(position);
      }
    });
  }
});
