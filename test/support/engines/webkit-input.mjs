/** WebDriver's codes for the keys that type no character. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Insert: '\uE016',
  Delete: '\uE017',
  Meta: '\uE03D',
};
const BUTTONS = { left: 0, middle: 1, right: 2 };

/** The part of Puppeteer's `keyboard` and `mouse` that the runner's input commands use. */
export function webDriverInput(send) {
  const perform = (type, ...actions) =>
    send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const stroke = (name) => [key('keyDown', name), key('keyUp', name)];
  const move = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const button = (type, options) => ({ type, button: BUTTONS[options?.button ?? 'left'] });
  return {
    keyboard: {
      down: (name) => perform('key', key('keyDown', name)),
      up: (name) => perform('key', key('keyUp', name)),
      press: (name) => perform('key', ...stroke(name)),
      type: (text) => perform('key', ...[...text].flatMap(stroke)),
    },
    mouse: {
      move: (x, y) => perform('pointer', move(x, y)),
      down: (options) => perform('pointer', button('pointerDown', options)),
      up: (options) => perform('pointer', button('pointerUp', options)),
      click: (x, y, options) =>
        perform(
          'pointer',
          move(x, y),
          button('pointerDown', options),
          button('pointerUp', options),
        ),
      reset: () => send('DELETE', '/actions').then(() => perform('pointer', move(0, 0))),
    },
  };
}
