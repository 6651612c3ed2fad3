import {callFile} from '../../calls/call.ts';
import {fs} from './fs.ts';
import {harnessName, openHarness} from './harness.ts';
import {stopAtOnce, type WriteRecord} from './output.ts';
import type {BuiltProgram} from './program.ts';

/** The program to run: for a case with a call, its entry file's definitions, which then start the harness. */
export function withCall(program: BuiltProgram, record: WriteRecord): BuiltProgram {
  if (!program.called || !fs.existsSync(callFile)) return program;
  const data = fs.readFileSync(callFile, 'utf8');
  fs.unlinkSync(callFile);
  if (data === '') stopAtOnce();
  const crash = (error: unknown) =>
    process.nextTick(() => {
      throw error;
    });
  const harness = openHarness(JSON.parse(data), {record, finish: stopAtOnce, crash});
  Object.defineProperty(globalThis, harnessName, {value: harness});
  return {...program, modules: {...program.modules, [program.entry]: program.called}};
}
