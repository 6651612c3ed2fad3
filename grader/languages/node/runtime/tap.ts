import {hooksKey, type RuntimeHooks} from '../../../runtime/hooks.ts';
import {withCall} from './calls.ts';
import {tapClock} from './clock.ts';
import {drawLogger, tapMathRandom} from './draws.ts';
import {tapFailures} from './failures.ts';
import {tapFiles} from './files.ts';
import {fs} from './fs.ts';
import {driveWhenIdle} from './idle.ts';
import {openInput, type TappedInput} from './input.ts';
import {startMeter} from './meter.ts';
import {runProgram} from './modules.ts';
import {tapOutput, type WriteRecord} from './output.ts';
import type {BuiltProgram} from './program.ts';
import {tapPrompts} from './prompts.ts';
import {startSampling} from './sampler.ts';
import {tapTerminal} from './terminal.ts';

const loadRuntime = (): typeof import('../../../runtime/index.ts') => require('../../../runtime/index.ts');

function setHooks(hooks: RuntimeHooks | undefined): void {
  Object.defineProperty(globalThis, hooksKey, {value: hooks, configurable: true});
}

/** A person is playing: the generators are seeded, and the runtime reads and sleeps as it does with no tap. */
function seedOnly(seed: string): void {
  function unhooked<Value>(work: () => Value): Value {
    setHooks(undefined);
    try {
      return work();
    } finally {
      setHooks(hooks);
    }
  }
  const hooks: RuntimeHooks = {
    seed,
    readLine: () => unhooked(loadRuntime().input),
    sleep: (seconds) => unhooked(() => loadRuntime().sleep(seconds)),
    draw() {},
  };
  setHooks(hooks);
  tapMathRandom(seed);
}

function tap(
  mark: string,
  mode: TappedInput['mode'],
  seed: string | undefined,
  startSeconds: number | undefined,
  trace?: string,
): WriteRecord {
  const {record, write, whereabouts} = tapOutput(mark, trace !== undefined);
  record('T');
  if (trace === 'busy') startSampling(mark);
  if (process.env.CUEGRADE_METER) startMeter(process.env.CUEGRADE_METER);
  delete process.env.CUEGRADE_METER;
  const input = openInput(mode, record, whereabouts?.readAtEnd);
  const clock = tapClock(startSeconds, record);
  const draw = drawLogger(record);
  tapFiles(input, driveWhenIdle(input, clock).newStream);
  tapTerminal(mode === 'typed');
  tapPrompts(input);
  tapMathRandom(seed, draw);
  tapFailures(record);
  const hooks = {seed, readLine: () => input.readLine().toString() || undefined, sleep: clock.sleep, draw, write};
  setHooks(hooks);
  return record;
}

const [programPath = ''] = process.argv.splice(2, 1);
const program = JSON.parse(fs.readFileSync(programPath, 'utf8')) as BuiltProgram;
const fields = process.env.CUEGRADE_TAP?.split(' ') ?? [];
const [mark, mode, seed, clockStart, trace] = fields.map((field) => (field === '-' ? undefined : field));
delete process.env.CUEGRADE_TAP;

if (mark && (mode === 'typed' || mode === 'piped')) {
  runProgram(withCall(program, tap(mark, mode, seed, clockStart ? Number(clockStart) : undefined, trace)), loadRuntime);
} else {
  if (seed) seedOnly(seed);
  runProgram(program, loadRuntime);
}
