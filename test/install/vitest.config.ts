import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these need the registry. They use the npm that is first on PATH.
export default defineConfig({
  test: {
    name: 'install',
    include: ['test/install/*.check.ts'],
    globalSetup: 'test/support/scratch.ts',
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
