import { render } from 'lit';
import { renderPage } from './parts/page.js';
import { listenForFiles } from './state/open.js';
import { Studio } from './state/studio.js';

const root = document.querySelector<HTMLElement>('#studio')!;
let queued = false;

const studio: Studio = new Studio(() => {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    render(renderPage(studio), root);
  });
});

void studio.start().then(() => {
  listenForFiles(studio);
  addEventListener('focus', () => studio.catchUp());
});
addEventListener('beforeunload', (event) => studio.kept || event.preventDefault());
