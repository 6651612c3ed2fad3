import {GraderError} from '../errors.ts';
import type {Files} from '../files.ts';
import {type CallOutcome, callFile, type PreparedCall} from '../languages/calls/call.ts';
import {decodeOutput} from './decode-output.ts';
import type {Remains, RunDriver} from './drivers/driver.ts';
import {endingOf} from './ending.ts';
import type {CallFacts, Run, RunEvent, RunRequest} from './events.ts';
import {picturesFile, windowsIn} from './pictures.ts';
import type {Recipe} from './recipe.ts';

// What comes before and after a program runs is the same in a cell and in a browser's worker.

type CallToMake = PreparedCall & Pick<CallFacts, 'language'>;

/** A request's arguments and files, with its call among one or the other. */
export function withCall(request: RunRequest, {prepareCall}: Pick<Recipe, 'prepareCall'>) {
  const call = request.call && prepareCall?.(request.call);
  if (request.call && !call) throw new GraderError('This program was not built to be called.');
  const args = [...(call?.argument ? [call.argument] : []), ...(request.args ?? [])];
  const files = call && !call.argument ? new Map(request.files).set(callFile, Buffer.from(call.data)) : request.files;
  return {call, args, files};
}

/** The files to read from the working folder once a run is over. */
export function filesToCollect({collect = []}: RunRequest): string[] {
  return [...collect, picturesFile];
}

/** How far a program gets beyond its limit before it is stopped varies from run to run, so none of that is kept. */
function cutOutput(events: readonly RunEvent[], mostBytes: number): RunEvent[] {
  const encoder = new TextEncoder();
  let room = new Uint8Array(mostBytes);
  return events.flatMap((event): RunEvent[] => {
    if (room.length === 0) return [];
    if (event.kind !== 'output') return [event];
    const {read, written} = encoder.encodeInto(event.text, room);
    room = room.subarray(read < event.text.length ? room.length : written);
    return [{kind: 'output', text: event.text.slice(0, read)}];
  });
}

function withoutFolders(text: string, folders: readonly string[]): string {
  return (
    text && folders.reduce((rest, folder) => rest.replaceAll(`${folder}/`, '').replaceAll(`${folder}\\`, ''), text)
  );
}

function factsOf({shown, data, argument, ...known}: CallToMake, seen?: CallOutcome): CallFacts {
  return {...shown, ...known, outcome: known.outcome ?? seen};
}

export interface Finished extends Pick<Remains, 'exit' | 'stdout'> {
  readonly stderr: Remains['stdout'];
  /** The files named by `filesToCollect` that the program left. */
  readonly files: Files;
  /** Our own folders, whose paths are taken out of error messages. */
  readonly folders: readonly string[];
  readonly call?: CallToMake;
}

export function finishedRun(
  {exit, stdout, stderr: errors, files, folders, call}: Finished,
  driver: RunDriver,
  recipe: Pick<Recipe, 'tapped' | 'outOfMemory'>,
  mostBytes: number,
): {run: Run; neverStarted: boolean; wasOverwritten?: boolean} {
  const stderr = withoutFolders(decodeOutput(errors.bytes), folders);
  const {outputBytes, neverStarted, wasOverwritten, outcome, ...seen} = driver.observe({exit, stdout, stderr});

  const pictures = files.get(picturesFile);
  const windows = pictures && windowsIn(pictures);
  const written = [...files].filter(([path]) => path !== picturesFile);

  let ending = endingOf(exit, seen.ending, recipe, stderr);
  if (windows?.strokeLimit) ending = {kind: 'output-limit', stream: 'drawing'};
  else if (outputBytes > mostBytes) ending = {kind: 'output-limit', stream: 'stdout'};
  else if (errors.size > mostBytes) ending = {kind: 'output-limit', stream: 'stderr'};
  else if (ending.kind === 'exception') ending = {...ending, message: withoutFolders(ending.message, folders)};

  const known = seen.order === 'observed' ? seen.events : seen.events.filter((event) => event.kind !== 'input');
  const run: Run = {
    ...seen,
    events: ending.kind === 'output-limit' ? cutOutput(known, mostBytes) : known,
    ending,
    stderr,
    tapped: recipe.tapped,
    files: new Map(written.map(([path, bytes]) => [path, decodeOutput(Buffer.from(bytes))])),
    ...(windows && {windows}),
    ...(call && {call: factsOf(call, outcome)}),
  };
  return {run, neverStarted, wasOverwritten};
}
