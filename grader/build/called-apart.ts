import {routed} from '../run/program.ts';
import type {Build} from './build.ts';
import {programOf} from './tested-program.ts';

/** One build of a program and of the functions that it uses. If either does not build, that costs only its own cases. */
export function calledApart(whole: Build, called: Build): Build {
  const usual = whole.kind === 'ready' ? whole : called;
  if (usual.kind !== 'ready') return whole;
  const [forRuns, forCalls] = [programOf(whole), programOf(called)];
  return {...usual, program: routed([forRuns, forCalls], ({call}) => (call ? forCalls : forRuns))};
}
