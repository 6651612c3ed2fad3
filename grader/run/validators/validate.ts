import {GraderError} from '../../errors.ts';
import {limitsWith} from '../../suite/limits.ts';
import {inputLines} from '../../suite/transcript.ts';
import type {CellProgram} from '../cell-program.ts';
import {dialogOf, type Run, type RunRequest} from '../events.ts';
import type {Host} from '../host.ts';
import {bytesOfOutput} from '../output-bytes.ts';
import {inputText} from '../request.ts';
import {withInput} from './bare-driver.ts';
import {Conversation} from './conversation.ts';
import {accepts, type Deadlock, rejects, type Validation, type ValidationRequest} from './facts.ts';

const paths = {input: 'case/input', answer: 'case/answer', feedback: 'case/feedback/'};
const messageFiles = ['teammessage.txt', 'judgemessage.txt', 'judgeerror.txt'].map((name) => paths.feedback + name);
const mostOutputKb = 64 * 1024;

const outputOf = ({events}: Run): string => events.map((each) => (each.kind === 'output' ? each.text : '')).join('');

/** Kattis's protocol: `validator input answer feedback_dir/ flags...`. */
function validatorRequest({input, limits}: RunRequest, {validator, answer}: ValidationRequest): RunRequest {
  const seconds = Math.max(10, 5 * limits.seconds);
  // An interactor must outlast a program that uses all its time.
  const wallSeconds = seconds + limits.wallSeconds;
  return {
    input: {kind: 'piped', text: ''},
    limits: limitsWith({seconds, wallSeconds, memoryMb: 2048, outputKb: mostOutputKb}),
    args: [paths.input, paths.answer, paths.feedback, ...validator.args],
    files: new Map([
      [paths.input, Buffer.from(inputText(input))],
      [paths.answer, Buffer.from(answer)],
      [`${paths.feedback}.keep`, new Uint8Array()],
    ]),
    collect: messageFiles,
  };
}

function factsOf({ending, files, stderr}: Run): Validation & {kind: 'ran'} {
  const [teamMessage = '', judgeMessage = '', judgeError = ''] = messageFiles.map((path) => files.get(path));
  return {kind: 'ran', ending, teamMessage, judgeMessage, stderr: stderr + judgeError};
}

/** Types to a program what it was told in a conversation. Its tap then shows what a bare run cannot. */
function replay(program: CellProgram, request: RunRequest, bare: Run): Promise<Run> {
  return program.run({...request, input: {kind: 'typed', lines: inputLines(dialogOf(bare))}});
}

/** What a program had printed, and not flushed, when it began to wait. */
function heldBack(bare: Run, replayed: Run): string | undefined {
  if (replayed.ending.kind !== 'wants-input') return undefined;
  const [sent, printed] = [outputOf(bare), outputOf(replayed)];
  // A program that draws at random prints other text each time, so there only the count of lines can tell.
  const held = printed.startsWith(sent)
    ? printed.slice(sent.length)
    : printed
        .split('\n')
        .slice(sent.split('\n').length - 1, -1)
        .join('\n');
  return held.trim() ? held : undefined;
}

interface Party {
  readonly program: CellProgram;
  readonly request: RunRequest;
}

async function converse(host: Host, student: Party, interactor: Party) {
  const conversation = new Conversation(mostOutputKb * 1024);
  const abandon = (error: unknown): never => {
    conversation.abandon();
    throw error;
  };
  const ours = interactor.program
    .runConnected(interactor.request, conversation.connection(conversation.interactor))
    .then((run) => {
      // Nothing that the program does from here on could change the verdict.
      if (run.ending.kind !== 'exited' || run.ending.code !== accepts) conversation.abandon();
      return run;
    }, abandon);
  const theirs = student.program
    .runConnected(student.request, conversation.connection(conversation.program, student.request.seed))
    .catch(abandon);
  await Promise.allSettled([ours, theirs]);
  conversation.close();
  host.assertOpen();
  const endedFirst = conversation.endedFirst === conversation.interactor;
  return {run: await theirs, served: await ours, endedFirst, isDeadlocked: conversation.isDeadlocked};
}

async function interact(host: Host, student: Party, interactor: Party): Promise<Run> {
  if (process.platform === 'win32') throw new GraderError('An interactor needs Linux or macOS. On Windows, use WSL.');
  // The program and its interactor share one job slot. With a slot each, either could wait for ever for the other's.
  const talk = await host.inTurn(() => converse(host, student, interactor));
  const {run, served, endedFirst} = talk;
  const {ending} = run;
  const failed = ending.kind === 'signal' || (ending.kind === 'exited' && ending.code !== 0);
  // Where the system does not show who waits, a deadlock looks like a program that is blocked for too long.
  const mayBeDeadlocked = !host.direct.proc && !endedFirst && ending.kind === 'timeout';
  const replayed =
    failed || talk.isDeadlocked || mayBeDeadlocked ? await replay(student.program, student.request, run) : run;
  let deadlock: Deadlock | undefined;
  if (talk.isDeadlocked || (mayBeDeadlocked && replayed.ending.kind === 'wants-input')) {
    const theirs = heldBack(run, replayed);
    // A replay would end the program's last line for it, and so draw a reply that the interactor never owed.
    const mayBeOurs = !theirs && /(^|\n)$/.test(outputOf(run).slice(-1));
    const held = mayBeOurs ? heldBack(served, await replay(interactor.program, interactor.request, served)) : theirs;
    deadlock = held ? {kind: 'unflushed', side: theirs ? 'program' : 'interactor', held} : {kind: 'both-waiting'};
  }
  const isExplained = failed && ['exception', 'memory-limit', 'wants-input', 'signal'].includes(replayed.ending.kind);
  return {
    ...run,
    ...(isExplained && {ending: replayed.ending, stderr: replayed.stderr || run.stderr}),
    tapped: false,
    validation: {...factsOf(served), endedFirst, deadlock},
  };
}

async function validated(host: Host, program: CellProgram, whole: RunRequest, asked: ValidationRequest): Promise<Run> {
  const request = {...whole, validation: undefined};
  const validator = await host.buildValidator?.(asked.validator);
  if (!validator) throw new GraderError(`There is nothing here to build the ${asked.role} with.`);
  if (typeof validator === 'string') {
    const run = await program.run({
      ...request,
      ...(asked.role === 'interactor' && {input: {kind: 'typed', lines: []}}),
    });
    return {...run, validation: {kind: 'not-built', message: validator}};
  }
  const ours = validatorRequest(request, asked);
  if (asked.role === 'interactor') return interact(host, {program, request}, {program: validator, request: ours});
  const run = await program.run(request);
  // A run that has crashed or met a limit has failed, whatever it printed.
  if (run.ending.kind !== 'exited') return run;
  const checked = await host.inTurn(() => validator.runConnected(ours, withInput(bytesOfOutput(outputOf(run)))));
  return {...run, validation: factsOf(checked)};
}

function withoutStaffCode(validation: Validation): Validation {
  if (validation.kind === 'not-built') return {...validation, message: ''};
  const {ending, stderr} = validation;
  if (ending.kind === 'exited' && [accepts, rejects].includes(ending.code)) return validation;
  // The kind of error helps the staff, and gives nothing away.
  const error = /^(?:Exception in thread "\w+" )?([\w.]*(?:Error|Exception))\b/m.exec(stderr)?.[1];
  return {...validation, judgeMessage: '', stderr: error ? `Its error: ${error}.` : ''};
}

/** Runs a case, and has its checker or interactor judge it from a cell of its own. */
export async function runValidated(
  host: Host,
  program: CellProgram,
  request: RunRequest,
  asked: ValidationRequest,
): Promise<Run> {
  const run = await validated(host, program, request, asked);
  return run.validation && !asked.isForStaff ? {...run, validation: withoutStaffCode(run.validation)} : run;
}
