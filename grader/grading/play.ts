import {execa} from 'execa';
import {openRunner} from '../build/runner.ts';
import {GraderError} from '../errors.ts';
import type {RunRequest} from '../run/events.ts';
import {makeFolder, writeFiles} from '../run/system/folders.ts';
import type {Suite} from '../suite/model.ts';
import {partsOf} from '../suite/parts.ts';
import {withoutTests} from '../suite/without-tests.ts';
import {referenceBuild} from './reference.ts';

/** Runs the reference on our own stdin and stdout, in a scratch folder with its data files. True if it ended well. */
export async function playReference(suite: Suite, {seed, python}: {seed?: string; python?: string}): Promise<boolean> {
  const {defaults, cases} = withoutTests(suite, 'play');
  const runner = await openRunner({sandbox: 'off', python});
  runner.toolchains.require(suite.requires);
  try {
    const whole = {...suite, cases};
    const parts = partsOf(whole);
    const played = parts.find(({program}) => program === suite.program) ?? parts[0] ?? whole;
    const {recipe} = (await referenceBuild(runner, played)).unwrapped ?? {};
    if (!recipe) throw new GraderError('The reference cannot be started as a program.');
    const args = [...defaults.referenceArgs, ...defaults.args];
    const request: RunRequest = {input: {kind: 'piped', text: ''}, limits: defaults.limits, args};
    const dataFiles = defaults.files.size > 0 ? defaults.files : (cases.find((each) => !each.hidden)?.files ?? []);
    const cwd = makeFolder(runner.host.newPath());
    writeFiles(cwd, new Map([...recipe.files, ...dataFiles]));
    const [file = '', ...rest] = recipe.command(request);
    const env = {...recipe.plan(request).env, CUEGRADE_TAP: `- play ${seed ?? '-'} -`};
    const result = await execa(file, rest, {cwd, env, stdio: 'inherit', reject: false, cleanup: false});
    if (result.exitCode === undefined && !result.signal)
      throw new GraderError(`Could not start ${file}: ${result.originalMessage}`);
    return result.exitCode === 0;
  } finally {
    await runner.close();
  }
}
