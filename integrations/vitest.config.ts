// These tests need programs from Debian, so `npm test` leaves them out.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['integrations/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 400_000 },
});
