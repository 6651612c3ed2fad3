import {sourcesIn} from '../shared/source-text.ts';
import type {TestBuilder} from '../tests/test-builder.ts';
import {python} from './builder.ts';
import {harnessModules, startOfTests} from './test-start.ts';

/** The harness is the program, so a test has the tap's seed, clock and input as any case does. */
export const tests: TestBuilder = {
  start: startOfTests,
  async build(job) {
    const launch = await python.build.plain(job);
    if ('kind' in launch) return launch;
    const [, framework] = /^main\("(\w+)"/m.exec(sourcesIn(job.files, /\.py$/).get(job.entry) ?? '') ?? [];
    const modules = [...harnessModules(framework), launch.env?.CUEGRADE_PRELOAD];
    const env = {...launch.env, CUEGRADE_PRELOAD: modules.join(' ')};
    return {...launch, env, loadsPackages: true, overheadMb: launch.overheadMb + 48};
  },
};
