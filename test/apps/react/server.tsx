import { renderToString } from 'react-dom/server';
import { Puzzle } from './puzzle.js';

export const render = (saved: string) =>
  `<!doctype html>${renderToString(
    <html lang="en">
      <head>
        <title>React</title>
        <link rel="icon" href="data:," />
      </head>
      <body>
        <div id="app" data-saved={saved}>
          <Puzzle saved={saved} />
        </div>
        <div id="spare" />
        <script type="module" src="/react/client.js" />
      </body>
    </html>,
  )}`;
