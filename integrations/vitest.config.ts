// These tests need programs from Debian, so `npm test` leaves them out.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['integrations/**/*.test.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
