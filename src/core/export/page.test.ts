import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { exportPage } from './page.js';

const plain = { tag: 'some-puzzle', attributes: {}, title: 'A', lang: 'en', script: '' };
const scriptsOf = (page: string) =>
  [...page.matchAll(/<script>(.*?)<\/script/gis)].map((match) => match[1]!);

it('hands the tag every byte of the file', () => {
  const bytes = Uint8Array.from({ length: 20_000 }, (_, i) => i % 256);
  const element = { source: [] };
  const [script] = scriptsOf(exportPage({ ...plain, bytes }));
  runInNewContext(script!, { atob, document: { querySelector: () => element } });
  expect([...element.source]).toEqual([...bytes]);
});

it('keeps the meaning of a script that holds markup', () => {
  const script = 'JSON.stringify(["</script>", `<!-- </SCRIPT >`, /(?<!--)a/u.test("--a")])';
  const page = exportPage({ ...plain, script });
  expect(page).not.toContain('<!--');
  expect(scriptsOf(page).map((text) => runInNewContext(text))).toEqual([runInNewContext(script)]);
});

it('writes titles and attributes as text', () => {
  const text = '"></title><b>&';
  const attributes = { label: text, 'no-hints': '' };
  const page = exportPage({ ...plain, title: text, lang: text, attributes });
  expect(page).not.toContain('<b>');
  expect(page).toContain('label="&quot;&gt;&lt;/title&gt;&lt;b&gt;&amp;" no-hints>');
  expect(() => exportPage({ ...plain, attributes: { 'a b': '' } })).toThrow(TypeError);
});
