import type {Evidence} from '../judge/classify/evidence.ts';
import {subjectOf} from '../languages/calls/call.ts';
import {type LanguageId, languageOf} from '../languages/registry.ts';
import type {Code, SourceLine} from '../result.ts';
import {functionsIn} from '../source/functions.ts';
import {loopAround} from '../source/loops.ts';
import {lineOf} from '../source/nodes.ts';
import type {SourceFile} from '../source/parse.ts';
import type {Listing} from './listing.ts';
import {printingLine, workingLine} from './printing-line.ts';
import {printedAt, printsAlike, type Stack, type Trace} from './trace.ts';

/** The part of a run that a fault is about, by which a traced run can tell its line. */
export type OutputSubject =
  /** A character of a turn's output. `isValue`: it belongs to a wrong value, which may have been worked out elsewhere. */
  | {readonly kind: 'output'; readonly turn: number; readonly offset: number; readonly isValue?: boolean}
  | {readonly kind: 'ending' | 'result'};

export interface Located {
  readonly source: SourceLine;
  readonly role: Code['role'];
  /** All the lines that were under way. */
  readonly stack?: Stack;
}

export interface Locating {
  readonly trace: Trace;
  /** Of the run that was judged. */
  readonly evidence: Evidence;
  readonly listing: Listing;
  readonly language: LanguageId;
}

async function inTrees<T>({listing, language}: Locating, paths: readonly string[], use: (files: SourceFile[]) => T) {
  const {withParsed} = await import('../source/parse.ts');
  const sources = [...new Set(paths)].map((path) => ({path, text: listing.linesOf(path).join('\n')}));
  return withParsed(language, sources, use);
}

function ofOutput(
  {turn, offset, isValue}: Extract<OutputSubject, {kind: 'output'}>,
  how: Locating,
): Located | undefined {
  const printed = printedAt(how.trace, how.evidence.outputs, turn, offset);
  const source = printed && printingLine(printed, how.trace, how.listing);
  const origin = source && isValue ? workingLine(source, how.listing) : source;
  return origin && {source: origin, role: origin === source ? 'printed' : 'cause', stack: printed?.span.stack};
}

/** Stacks from while the program was going round. The earlier ones may be from before it was stuck. */
function stacksOfLoop({run, stacksWhile}: Trace): Stack[] {
  const {kind} = run.ending;
  const isAtEnd = kind === 'wants-input' && run.sawEndOfInput;
  const isBusy = kind === 'timeout' || kind === 'memory-limit';
  const all = isAtEnd ? stacksWhile('read') : isBusy ? stacksWhile('busy') : [];
  if (kind !== 'output-limit') return all.slice(Math.floor(all.length / 2));
  // A line is told of once however often it prints, so only the last of the output says where the flood is from.
  const printed = stacksWhile('print');
  return printed.slice(printed.length > 100 ? -50 : -1);
}

async function ofEnding(how: Locating): Promise<Located | undefined> {
  const {trace, evidence} = how;
  const {kind} = trace.run.ending;
  const status = kind === 'wants-input' || kind === 'exception' ? 'input-exhausted' : kind;
  if (status !== evidence.stop?.status || !printsAlike(trace, evidence.outputs)) return undefined;
  const stacks = stacksOfLoop(trace);
  const paths = stacks.flat().map(({file}) => file);
  const loop = stacks.length > 0 && (await inTrees(how, paths, (files) => loopAround(stacks, files)));
  if (loop) return {source: loop, role: 'loop'};
  const busy = stacks.at(-1)?.[0];
  if (busy) return {source: busy, role: 'cause'};
  if (status !== 'input-exhausted') return undefined;
  const stack = trace.stacksWhile('read').at(-1);
  const [turn, output = ''] = [evidence.outputs.length - 1, evidence.outputs.at(-1)];
  const prompt = ofOutput({kind: 'output', turn, offset: Math.max(output.trimEnd().length - 1, 0)}, how);
  // A helper that asks and reads is the same for every question, so the line with the prompt says more.
  const isAsked = stack?.some(({file, line}) => file === prompt?.source.file && line === prompt.source.line);
  if (prompt && isAsked) return {...prompt, role: 'read'};
  return stack?.[0] ? {source: stack[0], role: 'read'} : prompt;
}

/** The `return` that a call ended at, where the trace tells or there is only one, and otherwise its function. */
async function ofResult(how: Locating): Promise<Located | undefined> {
  const {trace, listing, language} = how;
  const {call} = trace.run;
  if (!call || call.outcome?.kind === 'missing') return undefined;
  const hasReturned = call.outcome?.kind === 'returned';
  const last = trace.stacksWhile('return').at(-1)?.[0];
  if (hasReturned && last && /\breturn\b/.test(listing.textOf(last))) return {source: last, role: 'returned'};
  const name = subjectOf(call)
    .match(/[\w$]+/g)
    ?.at(-1);
  const paths = listing.paths.filter((path) => languageOf(path) === language || /\.h\w*$/.test(path));
  return inTrees(how, paths.slice(0, 50), (files): Located | undefined => {
    const [found, rival] = files.flatMap(functionsIn).filter((each) => each.name === name);
    if (!found || rival) return undefined;
    const [only, other] = found.node.descendantsOfType('return_statement');
    const isSure = hasReturned && !last && only && !other && only.parent?.parent?.id === found.node.id;
    const source = {file: found.file, line: isSure ? lineOf(only) : found.line};
    return {source, role: isSure ? 'returned' : 'function'};
  });
}

/** The student's line behind a fault, from a traced run of a case that shows it. */
export async function locate(subject: OutputSubject, how: Locating): Promise<Located | undefined> {
  if (subject.kind === 'output') return ofOutput(subject, how);
  return subject.kind === 'ending' ? ofEnding(how) : ofResult(how);
}
