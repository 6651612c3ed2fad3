import {defineConfig} from 'vitest/config';

export default defineConfig(({mode}) => ({
  test: {
    // Installing from git fetches packages, so those tests run apart, by `npm run test:install`.
    include: mode === 'install' ? ['test/install/*.test.ts'] : ['test/**/*.test.ts', '!test/install/**'],
    globalSetup: mode === 'install' ? [] : ['test/support/build-first.ts'],
    // Tests start real compilers and browsers; these limits only catch a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
  },
}));
