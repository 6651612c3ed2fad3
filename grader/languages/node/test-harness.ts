import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {builtFile} from '../../installation.ts';
import {FrameworkMissing, type TestBuilder} from '../tests/test-builder.ts';
import {javascript} from './builder.ts';
import {compileProgram} from './compile/program.ts';
import {packagesIn} from './needs.ts';

const [harnessFile, startFile] = ['run-test.cjs', 'cuegrade-start-test.cjs'];

export const tests: TestBuilder = {
  async build(job) {
    const {files, entry, folders} = job;
    const checked = await compileProgram(files, entry, packagesIn(job));
    if ('kind' in checked && !checked.output.startsWith(`${entry}:`)) return checked;
    if ('kind' in checked) throw new FrameworkMissing(`${entry} cannot run. ${checked.message}`);
    job.write(harnessFile, readFileSync(builtFile('runtime/node', harnessFile)));
    const harness = join(folders.output, harnessFile);
    const start = `require(${JSON.stringify(harness)}).start(() => import(${JSON.stringify(`./${entry}`)}));\n`;
    const withStart = new Map(files).set(startFile, Buffer.from(start));
    const launch = await javascript.build.plain({...job, files: withStart, entry: startFile});
    if ('kind' in launch) return launch;
    const reporter = `--test-reporter=${pathToFileURL(harness)}`;
    return {...launch, command: (limits) => launch.command(limits).toSpliced(1, 0, reporter, '--require', harness)};
  },
};
