// Writes dist/. With arguments, builds only those targets.
import { rmSync } from 'node:fs';
import { build } from 'vite';
import { buildCdn } from './cdn.js';
import { TARGETS } from './targets.js';

const only = process.argv.slice(2);
const wanted = (target: string): boolean => !only.length || only.includes(target);

if (!only.length) rmSync('dist', { recursive: true, force: true });

if (wanted('cdn')) await buildCdn();
for (const [target, config] of Object.entries(TARGETS)) if (wanted(target)) await build(config);

if (wanted('types')) await (await import('./types.js')).buildTypes();
