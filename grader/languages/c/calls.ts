import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {builtFile} from '../../installation.ts';
import type {BuildFailure, BuildJob, Launch, ToolResult} from '../builder.ts';
import {type Call, type CallOutcome, keyOfCall, type PreparedCall, subjectOf} from '../calls/call.ts';
import {parsePlainCall} from '../calls/literal.ts';
import {codeOnly, sourcesIn} from '../shared/source-text.ts';
import {functionsIn, translate} from './plain-call.ts';
import {anySource, hasMain} from './sources.ts';

type BuildVariant = (job: BuildJob) => Promise<Launch | BuildFailure>;

interface CompiledCalls {
  readonly shown: Call;
  readonly source: string;
  readonly arity?: CallOutcome;
  outcome?: CallOutcome;
}

/** By default C only warns of these, and then gives the function garbage. */
const misfits = ['implicit-function-declaration', 'int-conversion', 'incompatible-pointer-types'];

/** What the harness does that a course's flags may forbid. */
const liberties =
  'pragmas pedantic narrowing pointer-arith unused-value unused-variable missing-prototypes declaration-after-statement'.split(
    ' ',
  );

function returning(expression: string, isCpp: boolean): string {
  if (isCpp) return `cuegrade_calls::finish(((${expression}\n), cuegrade_calls::Nothing()));`;
  const isType = (type: string) => `__builtin_types_compatible_p(cuegrade_type, ${type})`;
  return `typedef __typeof__(${expression}\n) cuegrade_type;
    __auto_type cuegrade_value = __builtin_choose_expr(${isType('void')}, ((${expression}\n), (struct cuegrade_void){0}), (${expression}\n));
    cuegrade_return(CUEGRADE_TYPE(cuegrade_value), &cuegrade_value, ${isType('__typeof__(cuegrade_value)')} || ${isType('void')} ? 0 : sizeof(cuegrade_type));`;
}

function compiledCall(
  call: Call,
  index: number,
  code: string,
  functions: Map<string, string[][]>,
  isCpp: boolean,
): CompiledCalls {
  const plain = parsePlainCall(call.expression);
  const overloads = functions.get(plain?.name.split(':').at(-1) ?? '') ?? [];
  const made = plain && translate(plain, overloads, code, isCpp);
  const includes = /^[ \t]*#[ \t]*include.*/gm;
  const source = `#line 1 "cuegrade_call_${index}"
${call.setup.match(includes)?.join('\n') ?? ''}
void cuegrade_call_${index}(void) {
${call.setup.replace(includes, '')}
; ${made?.declarations ?? ''} cuegrade_begin_call(); ${returning(made?.expression ?? call.expression, isCpp)} }`;
  const [takes, given] = [overloads[0]?.length, made?.given];
  const isOff = plain && overloads.length === 1 && takes !== given;
  return {
    shown: {...call, expression: made?.shown ?? call.expression},
    source,
    arity: isOff ? {kind: 'arity', name: plain.name, takes: String(takes), given: String(given)} : undefined,
  };
}

/** The call is made once the program's globals are ready and before its `main`, which a case with no call gets as usual. */
function harnessSource(entry: string, calls: readonly CompiledCalls[], needsMain: boolean, isCpp: boolean): string {
  const cases = calls.map(({outcome}, index) => (outcome ? '' : `case ${index}: cuegrade_call_${index}(); break;`));
  const choose = `switch (cuegrade_chosen_call()) { ${cases.join(' ')} }`;
  return [
    '#include "cuegrade_calls.h"',
    '#pragma GCC diagnostic warning "-Wreturn-type"',
    `#include "${entry}"`,
    ...(isCpp ? [] : misfits.map((name) => `#pragma GCC diagnostic error "-W${name}"`)),
    ...liberties.map((name) => `#pragma GCC diagnostic ignored "-W${name}"`),
    ...calls.flatMap(({outcome, source}) => (outcome ? [] : source)),
    '#line 1 "cuegrade_start"',
    isCpp
      ? `static struct CuegradeStart { CuegradeStart() { ${choose} } } cuegrade_start;`
      : `__attribute__((constructor)) static void cuegrade_start(void) { ${choose} }`,
    needsMain ? '__attribute__((weak)) int main(void) { cuegrade_uncaught("no main function", ""); return 1; }' : '',
    '',
  ].join('\n');
}

/** The first complaint about each call. A template's or a linker's comes some lines after the call's name. */
function complaintsIn(output: string): Map<number, string> {
  const complaints = new Map<number, string>();
  let blamed: number | undefined;
  for (const line of output.replace(/[‘’`]/g, "'").split('\n')) {
    const named = /cuegrade_call_(\d+)/.exec(line)?.[1];
    if (named !== undefined) blamed = Number(named);
    else if (/: (In|in|At) (function|member|constructor|top level|global)/.test(line)) blamed = undefined;
    const complaint = /(?:error: (?!ld |linker)|(?=undefined reference))(.+?)(?: \[-.*\])?$/.exec(line)?.[1];
    if (complaint && blamed !== undefined && !complaints.has(blamed)) complaints.set(blamed, complaint);
  }
  return complaints;
}

const missingName =
  /(?:implicit declaration of function|undeclared (?:identifier|function)|no member named|undefined reference to|unknown type name) '(?:\w+::)*(\w+)|'(\w+)' (?:was not declared|undeclared|has not been declared|is not a member)/;

function outcomeOf(complaint: string, {arity}: CompiledCalls, known: readonly string[]): CallOutcome {
  const [, first, second] = missingName.exec(complaint) ?? [];
  const name = first ?? second;
  if (name && !known.includes(name)) return {kind: 'missing', name, known};
  return arity ?? {kind: 'unfit', detail: complaint.replace(/cuegrade_argument_\d+/g, '...').slice(0, 300)};
}

/** The functions in which the compiler sees a way to the end with no `return`. */
function lackingReturn(output: string): string[] {
  const parts = output
    .replace(/[‘’]/g, "'")
    .split(/: In (?:member )?function '/)
    .slice(1);
  return parts.flatMap(
    (part) => (/reaches end of non-void|no return statement/.test(part) && /(\w+)[(']/.exec(part)?.[1]) || [],
  );
}

/** The usual build, with a file of ours that includes the entry in the entry's place. Gives the compiler's last words too. */
async function buildAround(unit: string, job: BuildJob, build: BuildVariant) {
  let last: ToolResult = {ok: true, output: ''};
  const compile: BuildJob['compile'] = async (command) => {
    // Where the first error is a call's, another standard would do no better.
    if (!last.ok && /^cuegrade_call_\d/.test(/^.*\berror: /m.exec(last.output)?.[0] ?? '')) return last;
    const others = command.filter((word) => word !== job.entry && word !== `./${job.entry}`);
    // Last in the link, its start comes after every global has been made.
    const end = others.findIndex((word) => /^-(lm|ldl|static)$/.test(word));
    last = await job.compile(others.toSpliced(end < 0 ? others.length : end, 0, '-iquote', '.', unit));
    return last;
  };
  return {built: await build({...job, compile}), output: last.output};
}

/** One program for all the calls. A call that does not compile is left out, with the reason, and the rest are built again. */
export async function buildCalled(
  job: BuildJob,
  calls: readonly Call[],
  isCpp: boolean,
  build: BuildVariant,
): Promise<Launch | BuildFailure> {
  const sources = sourcesIn(job.files, anySource);
  const entry = sources.get(job.entry) ?? '';
  const code = [...new Set([entry, ...sources.values()])].map(codeOnly).join('\n');
  const functions = functionsIn(code);
  const compiled = calls.map((call, index) => compiledCall(call, index, code, functions, isCpp));
  const unit = isCpp ? 'cuegrade_calls.cpp' : 'cuegrade_calls.c';
  job.write('cuegrade_calls.h', readFileSync(builtFile('runtime/c/cuegrade_calls.h')));
  for (;;) {
    // Found by a search, a file beside a header would be taken for the system's, and get no warnings.
    job.write(unit, harnessSource(`${job.folders.source}/${job.entry}`, compiled, !hasMain(entry), isCpp));
    const {built, output} = await buildAround(join(job.folders.output, unit), job, build);
    if (!('kind' in built)) {
      const lacking = lackingReturn(output);
      const prepared = compiled.map(({shown, outcome}, index): [string, PreparedCall] => [
        keyOfCall(calls[index] as Call),
        {shown, outcome, data: outcome ? '' : String(index), lacksReturn: lacking.includes(subjectOf(shown))},
      ]);
      const byKey = new Map(prepared);
      return {...built, prepareCall: (call) => byKey.get(keyOfCall(call))};
    }
    const failed = [...complaintsIn(output)].flatMap(([index, complaint]) => {
      const call = compiled[index];
      return call && !call.outcome ? [{call, complaint}] : [];
    });
    if (failed.length === 0)
      return {
        ...built,
        output: built.output.replace(/^In file included from cuegrade_calls.*\n/gm, '').replace(/^\.\//gm, ''),
      };
    for (const {call, complaint} of failed) call.outcome = outcomeOf(complaint, call, [...functions.keys()]);
    // The compiler names a missing function only once.
    for (const {
      call: {outcome},
    } of failed) {
      const users = compiled.filter(
        ({shown}) => outcome?.kind === 'missing' && shown.expression.startsWith(`${outcome.name}(`),
      );
      for (const each of users) each.outcome ??= outcome;
    }
  }
}
