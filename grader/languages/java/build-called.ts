import {join} from 'node:path';
import type {BuildJob, ToolResult} from '../builder.ts';
import {type Call, type CallOutcome, keyOfCall, type PreparedCall} from '../calls/call.ts';
import {Classes, complaintsIn, plainCall} from './calls.ts';

interface CompiledCallers {
  readonly call: Call;
  isVoid: boolean;
  hasSwitched?: boolean;
  outcome?: CallOutcome;
}

/** Compiles the program with a class for each call that needs one. One that fails is left out, and the rest are tried again. */
export async function compileWithCalls(
  job: BuildJob,
  calls: readonly Call[],
  sources: readonly string[],
  compile: (more: readonly string[]) => Promise<ToolResult>,
): Promise<ToolResult & {prepareCall(call: Call): PreparedCall | undefined}> {
  const classes = new Classes(sources);
  const compiled = calls.flatMap((call): CompiledCallers[] =>
    plainCall(call) ? [] : [{call, isVoid: classes.looksVoid(call)}],
  );
  const prepareCall = (call: Call): PreparedCall | undefined => {
    const plain = plainCall(call);
    if (plain) return classes.preparePlain(call, plain);
    const index = compiled.findIndex((each) => keyOfCall(each.call) === keyOfCall(call));
    const outcome = compiled[index]?.outcome;
    return index < 0 ? undefined : {shown: call, outcome, data: outcome ? '' : classes.className(index)};
  };
  for (;;) {
    const paths = compiled.flatMap(({call, isVoid, outcome}, index) => {
      job.write(`CuegradeCall${index}.java`, classes.source(call, index, isVoid));
      return outcome ? [] : [join(job.folders.output, `CuegradeCall${index}.java`)];
    });
    const result = await compile(paths);
    const complaints = [...complaintsIn(result.output)].filter(
      ([index]) => compiled[index] && !compiled[index].outcome,
    );
    if (result.ok || complaints.length === 0) return {...result, prepareCall};
    for (const [index, complaint] of complaints) {
      const each = compiled[index] as CompiledCallers;
      const isMisguessed = !each.hasSwitched && /^not a statement|\bvoid\b/.test(complaint.split('\n')[0] ?? '');
      if (isMisguessed) Object.assign(each, {isVoid: !each.isVoid, hasSwitched: true});
      else each.outcome = classes.outcomeOf(complaint);
    }
  }
}
