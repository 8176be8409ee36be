declare module '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js' {
  export function litPlugin(): [];
}

declare module '@custom-elements-manifest/analyzer/index.js' {
  /** The analyzer reads source with its own, older TypeScript. */
  export const ts: typeof import('typescript');
  export function create(options: { modules: unknown[]; plugins: [] }): unknown;
}
