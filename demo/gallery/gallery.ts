import { CATALOGUE, type Attributes, type Section } from './catalogue.js';

const SCRIPT = '<script type="module" src="puzzle-elements/puzzle-elements.js"></script>';

function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: Node[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function markupOf(tag: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}="${value}"` : name,
  );
  return `<${[tag, ...pairs].join(' ')}>This puzzle needs JavaScript.</${tag}>`;
}

function renderSection({ tag, title, blurb, puzzles }: Section): HTMLElement {
  const player = create('div', {});
  const code = create('pre', {});
  const copy = create('button', { type: 'button' });
  copy.onclick = async () => {
    getSelection()?.selectAllChildren(code);
    await navigator.clipboard.writeText(code.textContent!);
    copy.textContent = 'Copied';
  };

  const choices = Object.entries(puzzles).map(([name, attributes]) => {
    const choice = create('button', { type: 'button', textContent: name });
    choice.onclick = () => {
      for (const each of choices) each.ariaPressed = `${each === choice}`;
      // What plays is the snippet itself, so the two cannot differ.
      player.innerHTML = markupOf(tag, attributes);
      code.textContent = `${SCRIPT}\n${markupOf(tag, attributes)}`;
      copy.textContent = 'Copy';
    };
    return choice;
  });
  choices[0]!.click();

  return create(
    'section',
    { id: tag },
    create(
      'div',
      {},
      create('h2', { textContent: title }),
      create('p', { textContent: blurb }),
      create('div', { className: 'choices', role: 'group', ariaLabel: title }, ...choices),
    ),
    create('div', {}, player, create('div', { className: 'snippet' }, code, copy)),
  );
}

document.querySelector('#gallery')!.append(...CATALOGUE.map(renderSection));
