import type {Files} from '../files.ts';
import type {Cell} from './cell/cell.ts';
import {loadingCost} from './cell/loading.ts';
import {fillScratch, readWorkFile} from './cell/scratch.ts';
import {scratchBytes, watch} from './cell/watch.ts';
import type {RunDriver} from './drivers/driver.ts';
import {LineFeeder} from './drivers/line-feeder.ts';
import {tapDriver} from './drivers/tap.ts';
import {wholeInputDriver} from './drivers/whole-input.ts';
import {fatalSignals} from './ending.ts';
import type {Run, RunRequest} from './events.ts';
import {filesToCollect, finishedRun, withCall} from './finished-run.ts';
import type {Recipe} from './recipe.ts';
import {inputText} from './request.ts';
import type {Connection} from './validators/bare-driver.ts';

/** `doubt` is set when the grader, not the program, may be why the run went as it did. */
export interface Attempt {
  readonly run: Run;
  readonly doubt?: 'parent-lost' | 'never-started';
  /** The program seems to have opened `/dev/stdout`, which empties the file that holds its output and the tap's records. */
  readonly wasOverwritten?: boolean;
}

function driverFor(cell: Cell, recipe: Recipe, request: RunRequest): RunDriver {
  const {input} = request;
  switch (input.kind) {
    case 'piped':
      return recipe.tapped ? tapDriver(cell, request, input.text, []) : wholeInputDriver(cell, input.text);
    case 'typed':
      if (recipe.plan(request).stdin === 'pipe') return new LineFeeder(cell.streams, input.lines);
      return recipe.tapped
        ? tapDriver(cell, request, inputText(input), input.lines)
        : wholeInputDriver(cell, inputText(input));
  }
}

function collect(cell: Cell, request: RunRequest): Files {
  const found = filesToCollect(request).map(
    (path) => [path, readWorkFile(cell, path, scratchBytes(request.limits))] as const,
  );
  return new Map(found.flatMap(([path, bytes]) => (bytes ? [[path, bytes]] : [])));
}

/** Counts the marks on stderr, and says whether there are more than at the last call. */
function lapCounter({streams}: Cell, {mark, most}: NonNullable<RunRequest['laps']>, mostBytes: number): () => boolean {
  let [size, marks, laps] = [0, 0, 0];
  return () => {
    if (laps >= most || streams.size('stderr') === size) return false;
    const [stderr, before] = [streams.read('stderr', mostBytes), marks];
    size = stderr.size;
    marks = stderr.bytes.toString('latin1').split(mark).length - 1;
    if (marks > before) laps += 1;
    return marks > before;
  };
}

/** The driver's records share stdout with the program, and do not count towards its limit. */
function outputCheck({streams}: Cell, driver: RunDriver, mostBytes: number): (sizeBytes: number) => boolean {
  let safeBytes = mostBytes;
  return (sizeBytes) => {
    if (sizeBytes <= safeBytes) return false;
    if (!driver.outputBytesIn || sizeBytes > mostBytes + (driver.recordBytes ?? 0)) return true;
    safeBytes = sizeBytes;
    return driver.outputBytesIn(streams.read('stdout', sizeBytes).bytes) > mostBytes;
  };
}

/** Runs its arguments with a pipe for stdout, which opening afresh cannot empty, and then ends as they did. */
const pipingScript = `exec 4>&1 5>&2
status=$({ { (exec "$@" 2>&5 3>&- 4>&- 5>&-); echo $? >&3; } 2>/dev/null | cat >&4; } 3>&1)
case $((status - 128)) in ${fatalSignals.join('|')}) kill -$((status - 128)) $$ ;; esac
exit $status`;

/** Runs one case in a clean cell. `timeShare` is how much of its time limits to allow. */
export async function runCase(
  cell: Cell,
  recipe: Recipe,
  request: RunRequest,
  {
    timeShare,
    crowding,
    connection,
    isMetering,
    throughPipe,
  }: {
    readonly timeShare: number;
    readonly crowding: number;
    readonly connection?: Connection;
    readonly isMetering: boolean;
    readonly throughPipe?: boolean;
  },
): Promise<Attempt> {
  const {limits} = request;
  const {call, args, files} = withCall(request, recipe);
  fillScratch(cell, recipe.files, files);
  const driver = connection?.drive(cell) ?? driverFor(cell, recipe, request);
  const mostBytes = Math.floor(limits.outputKb * 1024);
  const stdoutBytes = mostBytes + (driver.recordBytes ?? 0);
  const {tapSettings} = driver;
  const canMeter = recipe.tapped && !connection;
  const started = cell.start({
    command: [...(throughPipe ? ['/bin/sh', '-c', pipingScript, 'sh'] : []), ...recipe.command({...request, args})],
    args,
    tapSettings,
    isMetered: canMeter && isMetering,
  });
  driver.begin?.(started);
  const plan = recipe.plan(request);
  const loading = await loadingCost(cell, connection ? {} : plan, started);
  const exit = await watch(cell, started, {
    limits: {
      ...limits,
      seconds: limits.seconds * timeShare + loading.seconds,
      wallSeconds: limits.wallSeconds * timeShare,
    },
    overheadMb: plan.overheadMb + loading.memoryMb,
    isTooMuchOutput: outputCheck(cell, driver, mostBytes),
    crowding,
    isQuickTrial: canMeter && !isMetering,
    untappedInputBytes: driver.untappedInputBytes,
    isExcused: driver.isExcused,
    beganLap: request.laps && lapCounter(cell, request.laps, mostBytes),
  }).finally(() => driver.end?.());
  cell.streams.assertRoom();

  const stdout = cell.streams.read('stdout', stdoutBytes);
  const stderr = cell.streams.read('stderr', mostBytes);
  const folders = [cell.workFolder, ...recipe.ownFolders];
  const finished = {exit, stdout, stderr, folders, call, files: collect(cell, request)};
  const {run, neverStarted, wasOverwritten} = finishedRun(finished, driver, recipe, mostBytes);
  if (exit.kind === 'lost' && !driver.stopped) return {run: {...run, stderr: exit.stderr}, doubt: 'parent-lost'};
  return {run, wasOverwritten, doubt: neverStarted ? 'never-started' : undefined};
}
