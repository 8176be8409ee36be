import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { devToolsPlugin } from './test/support/devtools-plugin.mjs';
import { ENGINES } from './test/support/engines/index.mjs';
import { tallyReporter } from './test/support/tally-reporter.mjs';

const engine = process.env.ENGINE ?? 'chromium';

// The tests play the built scripts in dist/cdn, as readers do.
export default {
  files: ['src/elements/**/*.test.ts', 'src/cdn/**/*.test.ts'],
  nodeResolve: true,
  hostname: '127.0.0.1',
  // Real mouse input needs the page in front.
  concurrency: 1,
  browsers: [ENGINES[engine]()],
  plugins: [esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }), devToolsPlugin()],
  reporters: [defaultReporter({ reportTestProgress: false }), tallyReporter(engine)],
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  // On a busy machine a browser now and then drops one real click.
  testFramework: { config: { timeout: 60_000, retries: 1 } },
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en" style="overscroll-behavior: none">
      <head><meta charset="utf-8"><title>Tests</title></head>
      <body>
        <script type="module" src="/dist/cdn/puzzle-elements.js"></script>
        <script type="module" src="${framework}"></script>
      </body>
    </html>`,
};
