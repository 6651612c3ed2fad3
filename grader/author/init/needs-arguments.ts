import {isDeepStrictEqual} from 'node:util';
import type {Program} from '../../build/runner.ts';
import {dialogOf} from '../../run/events.ts';
import type {Case} from '../../suite/model.ts';
import {runReference} from '../record/reference-run.ts';

/** A program may answer every wrong count of arguments with the same usage message, so several counts are tried. */
const trials = [['3'], ['3', '4'], ['3', '4', '5']];

/** Whether the reference fails, prints nothing or prints its usage when it has no arguments, and changes when given some. */
export async function needsArguments(reference: Program, blank: Case): Promise<boolean> {
  const behaviourWith = async (args: readonly string[]) => {
    const run = await runReference(reference, {...blank, args});
    return {dialog: dialogOf(run), stderr: run.stderr, ending: run.ending};
  };
  const bare = await behaviourWith([]);
  const printed = bare.dialog.map(({text}) => text).join('');
  const endsWell = bare.ending.kind === 'exited' && bare.ending.code === 0;
  if (endsWell && printed.trim() && !/^usage\b/im.test(printed)) return false;
  // Where a run meets a limit, or two runs differ anyway, a difference says nothing about the arguments.
  if (bare.ending.kind === 'timeout' || !isDeepStrictEqual(bare, await behaviourWith([]))) return false;
  for (const args of trials) if (!isDeepStrictEqual(bare, await behaviourWith(args))) return true;
  return false;
}
