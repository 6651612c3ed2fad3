import type {Cell} from './cell/cell.ts';
import {fillScratch, readWorkFile} from './cell/scratch.ts';
import {scratchBytes, watch} from './cell/watch.ts';
import {observeTyping} from './command/observe-typing.ts';
import {Typist} from './command/typist.ts';
import {decodeOutput} from './decode-output.ts';
import {couldNotStart, endedByItself, endingOf} from './ending.ts';
import type {Run, RunEvent, RunRequest} from './events.ts';
import type {Recipe} from './recipe.ts';
import {inputText} from './request.ts';
import {newMark, readTapRecords, recordAllowanceBytes, tapSettings} from './tap-records.ts';

/** `doubt` is set when the grader, not the program, may be why the run went as it did. */
export interface Attempt {
  readonly run: Run;
  readonly doubt?: 'parent-lost' | 'never-started';
}

function cutOutput(events: readonly RunEvent[], mostCharacters: number): RunEvent[] {
  let room = mostCharacters;
  return events.flatMap((event): RunEvent[] => {
    if (room <= 0) return [];
    if (event.kind !== 'output') return [event];
    const text = event.text.slice(0, room);
    room -= text.length;
    return [{kind: 'output', text}];
  });
}

function linesIn(input: Buffer, from: number): number {
  let lines = 0;
  for (let at = from; at < input.length; lines += 1) at = input.indexOf('\n', at) + 1 || input.length;
  return lines;
}

function withoutFolders(text: string, folders: readonly string[]): string {
  return (
    text && folders.reduce((rest, folder) => rest.replaceAll(`${folder}/`, '').replaceAll(`${folder}\\`, ''), text)
  );
}

function collect(cell: Cell, request: RunRequest): Map<string, string> {
  const found = (request.collect ?? []).map(
    (path) => [path, readWorkFile(cell, path, scratchBytes(request.limits))] as const,
  );
  return new Map(found.flatMap(([path, bytes]) => (bytes ? [[path, decodeOutput(bytes)]] : [])));
}

/** Runs one case in a clean cell. `timeShare` is how much of its time limits to allow. */
export async function runCase(
  cell: Cell,
  recipe: Recipe,
  request: RunRequest,
  {timeShare, crowding}: {readonly timeShare: number; readonly crowding: number},
): Promise<Attempt> {
  const {limits, input, args = []} = request;
  const {overheadMb, stdin} = recipe.plan(request);
  const lines = input.kind === 'typed' ? input.lines : [];
  const inputBytes = Buffer.from(inputText(input));
  const outputBytes = Math.floor(limits.outputKb * 1024);
  const stdoutBytes = outputBytes + (recipe.tapped ? recordAllowanceBytes(inputBytes.length) : 0);
  const mark = newMark();

  fillScratch(cell, recipe.files, request.files);
  cell.streams.reset(stdin === 'file' ? inputBytes : undefined);
  const typist = stdin === 'pipe' ? new Typist(cell.streams, lines) : undefined;
  const started = cell.start({
    command: recipe.command(request),
    args,
    tapSettings: recipe.tapped ? tapSettings(mark, request) : undefined,
  });
  typist?.begin(started);
  const untappedInputBytes = recipe.tapped || typist ? undefined : inputBytes.length;
  const bounds = {
    limits: {...limits, seconds: limits.seconds * timeShare, wallSeconds: limits.wallSeconds * timeShare},
    overheadMb,
    stdoutBytes,
    crowding,
    untappedInputBytes,
  };
  const exit = await watch(cell, started, bounds).finally(() => typist?.end());
  typist?.assertWorked();
  cell.streams.assertRoom();

  const stdout = cell.streams.read('stdout', stdoutBytes);
  const errors = cell.streams.read('stderr', outputBytes);
  const folders = [cell.workFolder, ...recipe.ownFolders];
  const stderr = withoutFolders(decodeOutput(errors.bytes), folders);
  const seen = recipe.tapped
    ? readTapRecords(decodeOutput(stdout.bytes), stdout.size, mark, input)
    : observeTyping(stdout.bytes, stdout.size, typist, lines);

  let ending = endingOf(exit, seen.ending, recipe, stderr);
  if (seen.outputBytes > outputBytes) ending = {kind: 'output-limit', stream: 'stdout'};
  else if (errors.size > outputBytes) ending = {kind: 'output-limit', stream: 'stderr'};
  else if (ending.kind === 'exception') ending = {...ending, message: withoutFolders(ending.message, folders)};

  const readBytes =
    typist || seen.inputBytes >= inputBytes.length ? seen.inputBytes : Math.max(seen.inputBytes, cell.inputOffset());
  const observed = typist ? typist.sawOrder : recipe.tapped && readBytes === seen.inputBytes;
  const events = observed ? seen.events : seen.events.filter((event) => event.kind !== 'input');
  const run: Run = {
    events: ending.kind === 'output-limit' ? cutOutput(events, outputBytes) : events,
    ending,
    stderr,
    order: observed ? 'observed' : 'unobserved',
    tapped: recipe.tapped,
    outputBeforeEndOfInput: seen.outputBeforeEndOfInput,
    sawEndOfInput:
      seen.outputBeforeEndOfInput !== undefined ||
      (!recipe.tapped && !typist && readBytes >= inputBytes.length && /\bEOF|end of (file|input)/i.test(stderr)),
    unreadLines: typist && !observed ? 0 : linesIn(inputBytes, readBytes),
    files: collect(cell, request),
  };
  if (recipe.tapped ? !seen.started && endedByItself(exit) : couldNotStart(exit)) return {run, doubt: 'never-started'};
  return exit.kind === 'lost' && !typist?.stopped ? {run, doubt: 'parent-lost'} : {run};
}
