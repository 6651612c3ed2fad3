import {defineConfig} from 'vitest/config';

/** Tests that run apart, each by `npm run test:MODE`: one kind fetches packages, and the other needs Wine. */
const setUpApart: Record<string, string[]> = {
  install: [],
  systems: ['test/support/build-first.ts', 'test/systems/start-wine.ts'],
};

export default defineConfig(({mode}) => ({
  test: {
    include: mode in setUpApart ? [`test/${mode}/*.test.ts`] : ['test/**/*.test.ts', '!test/{install,systems}/**'],
    globalSetup: setUpApart[mode] ?? ['test/support/build-first.ts'],
    // Tests start real compilers and browsers; these limits only catch a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Many tests wait for a time limit or a browser, which leaves a core free for another file.
    maxWorkers: mode in setUpApart ? '100%' : '150%',
    // Loading the grader anew for each file would take a third of the run.
    isolate: false,
    unstubEnvs: true,
  },
}));
