import { describe, expect, it } from 'vitest';
import { applyFacts } from '../scripts/build/lit/apply-facts.js';
import { checkUse } from '../scripts/build/lit/check-use.js';

const apply = (code, facts) => applyFacts(code, facts).replace(/\s+/g, ' ').trim();

describe('facts about Lit', () => {
  it('fill in a value only where it is read', () => {
    expect(apply('let on; on = a.on; if (on) go();', { values: { on: 'false' } })).toBe(
      'let on; on = a.on; if ((false)) go();',
    );
  });

  it('cut members, calls that pass their argument on, and last parameters', () => {
    const facts = { unused: ['old('], passing: { wrap: 1 }, spare: ['extra'] };
    const code = 'class A { old() {} run(a, extra) { f(extra, wrap(0, wrap(0, a)), extra); } }';
    expect(apply(code, facts)).toBe('class A { run(a) { f(extra, ((a))); } }');
  });

  it('spare a name that only begins like an unused one', () => {
    expect(apply('let wrap; let wrapper;', { unused: ['let wrap'] })).toBe('let wrapper;');
  });

  it('stop the build when Lit has changed', () => {
    expect(() => apply('go();', { values: { 'a > 1': 'true' }, unused: ['stop('] })).toThrow(
      'no longer has: a > 1 · stop(',
    );
  });
});

describe('a module of ours', () => {
  it.each([
    ["import { guard } from 'lit/directives/guard.js';", 'lit/directives/guard.js'],
    ['class A extends B { shouldUpdate() {} }', 'shouldUpdate'],
    ['render(a, b, { host });', 'options'],
    ['css`a { top: ${top}px }`;', 'a value in a `css`'],
    ['html`<!-- ${a} -->`;', 'a comment'],
    ['svg`<title>${a}</title>`;', 'raw-text'],
    ["html`<p id='${a}'></p>`;", 'single-quoted'],
    ['html`<p id="a>b" ${a}></p>`;', 'in place of'],
    ['html`<${a}></p>`;', 'in place of'],
  ])('is refused for %s', (code, feature) => {
    expect(() => checkUse(code, 'tag.ts')).toThrow(feature);
  });

  it('may bind text and attributes', () => {
    const code =
      "import { html } from 'lit'; html`<p class=\"it's ${a} ${b}\" ?hidden=${c}>it's ${d}</p>`;";
    expect(() => checkUse(code, 'tag.ts')).not.toThrow();
  });
});
