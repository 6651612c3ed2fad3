import {routed} from '../run/program.ts';
import type {Case} from '../suite/model.ts';
import type {Build} from './build.ts';
import {programOf} from './tested-program.ts';

/** One build of a program and of the functions that it uses. If either does not build, that costs only its own cases. */
function calledApart(whole: Build, called: Build): Build {
  const usual = whole.kind === 'ready' ? whole : called;
  if (usual.kind !== 'ready') return whole;
  const [forRuns, forCalls] = [programOf(whole), programOf(called)];
  return {...usual, program: routed([forRuns, forCalls], ({call}) => (call ? forCalls : forRuns))};
}

/** Builds from `entry`, and for the calls from `module`, where their functions are in a file of their own. */
export async function buildForCases(
  from: (start: string, cases: readonly Case[]) => Promise<Build>,
  entry: string,
  module: string | undefined,
  cases: readonly Case[],
): Promise<Build> {
  const [calls, wholes] = [cases.filter(({call}) => call), cases.filter(({call}) => !call)];
  return module && wholes.length > 0
    ? calledApart(await from(entry, wholes), await from(module, calls))
    : from(module ?? entry, cases);
}
