/** Lets a browser test send Chrome DevTools commands, for touch, IME and media emulation. */
export function devToolsPlugin() {
  const clients = new WeakMap();
  return {
    name: 'devtools',
    async executeCommand({ command, payload, session }) {
      if (command !== 'devtools') return undefined;
      const page = session.browser.getPage(session.id);
      if (!clients.has(page)) clients.set(page, await page.createCDPSession());
      return (await clients.get(page).send(payload.method, payload.params)) ?? {};
    },
  };
}
