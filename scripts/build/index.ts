// Writes dist/. With arguments, builds only those targets.
import { rmSync } from 'node:fs';
import { build } from 'vite';
import { TARGETS } from './targets.js';

const only = process.argv.slice(2);
const wanted = (target: string): boolean => !only.length || only.includes(target);

if (!only.length) rmSync('dist', { recursive: true, force: true });
else if (wanted('cdn')) rmSync('dist/cdn/chunks', { recursive: true, force: true });

for (const [target, config] of Object.entries(TARGETS)) if (wanted(target)) await build(config);

if (wanted('types')) await (await import('./types.js')).buildTypes();
