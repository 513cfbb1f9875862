import { defineConfig } from 'vitest/config';

// Apart from `npm test`: these need the registry, and may compile sqlite3 four times.
export default defineConfig({
  test: { include: ['test/install/*.check.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
