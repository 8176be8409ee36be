// Everything in one classic script, for pages opened from disk.
import.meta.glob('../elements/*/index.ts', { eager: true });
