import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';

const build = 'test/support/build-first.ts';

/** Tests that run apart, each by `npm run test:MODE`. They fetch packages, need Wine, or wait long for a browser. */
const apart: Record<string, {include: string[]; globalSetup: string[]}> = {
  install: {include: ['test/install/*.test.ts'], globalSetup: []},
  systems: {include: ['test/systems/*.test.ts'], globalSetup: [build, 'test/systems/start-wine.ts']},
  page: {
    include: ['test/publish/export/page.test.ts', 'test/same-everywhere.test.ts', 'test/run/slow-machine.test.ts'],
    globalSetup: [build],
  },
};

const others = Object.values(apart).flatMap(({include}) => include.map((pattern) => `!${pattern}`));

export default defineConfig(({mode}) => ({
  test: {
    ...(apart[mode] ?? {include: ['test/**/*.test.ts', ...others], globalSetup: [build]}),
    // Tests start real compilers and browsers; these limits only catch a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Many tests wait for a time limit or a browser, which leaves a core free for one more file.
    maxWorkers: availableParallelism() + (mode in apart ? 0 : 1),
    // Loading the grader anew for each file would add minutes.
    isolate: false,
    unstubEnvs: true,
  },
}));
