import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';

/** What `npm run test:slow` runs. These install packages, need Wine, or wait long for a browser or a test framework. */
const slow = [
  'test/install/*.test.ts',
  'test/systems/*.test.ts',
  'test/publish/export/page.test.ts',
  'test/same-everywhere.test.ts',
  'test/run/slow-machine.test.ts',
  'test/needs/requires.test.ts',
  'test/languages/test-files/other-frameworks.test.ts',
];

export default defineConfig(({mode}) => ({
  test: {
    ...(mode === 'slow'
      ? {
          include: slow,
          globalSetup: ['test/install/pack-first.ts', 'test/systems/start-wine.ts'],
          maxWorkers: availableParallelism(),
        }
      : {
          include: ['test/**/*.test.ts', ...slow.map((pattern) => `!${pattern}`)],
          globalSetup: ['test/support/build-first.ts'],
          // Many tests wait for a time limit or a browser, which leaves a core free for one more file.
          maxWorkers: availableParallelism() + 1,
        }),
    // Tests start real compilers and browsers; these limits only catch a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Loading the grader anew for each file would add minutes.
    isolate: false,
    unstubEnvs: true,
  },
}));
