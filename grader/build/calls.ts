import {posix} from 'node:path';
import {decodeText} from '../decode-text.ts';
import {GraderError} from '../errors.ts';
import type {Builder, Launch} from '../languages/builder.ts';
import {type Call, callIn, keyOfCall, namesIn, type PreparedCall} from '../languages/calls/call.ts';
import {type LanguageId, languages} from '../languages/registry.ts';
import type {CallRequest} from '../run/events.ts';
import {withNotebooksOpened} from '../submission/arranging/notebooks.ts';
import {candidatesIn, isNamedAsAsked} from '../submission/choosing/candidates.ts';
import type {Chosen} from '../submission/entry.ts';
import type {Submission} from '../submission/model.ts';
import type {Case} from '../suite/model.ts';

export type CallCase = Pick<Case, 'call' | 'setup' | 'hidden'>;

/** Each distinct call of these cases, in one language. */
function callsOf(cases: readonly CallCase[], id: LanguageId): Call[] {
  const calls = cases.flatMap((each) => callIn(each, id, languages[id].calls) ?? []);
  return [...new Map(calls.map((call) => [keyOfCall(call), call])).values()];
}

/** `secret` has the hidden cases' calls if a build would hold any of them, and `open` then lacks those that it would. */
export function splitCalls(
  cases: readonly CallCase[],
  id: LanguageId,
  {embeds}: Builder,
): {open: Call[]; secret: Call[]} {
  const [visible = [], hidden = []] = [false, true].map((hidden) =>
    callsOf(
      cases.filter((each) => each.hidden === hidden),
      id,
    ),
  );
  const asData = hidden.filter((call) => !embeds?.(call));
  return {
    open: [...visible, ...asData.map((call) => ({...call, isHidden: true}))],
    secret: asData.length < hidden.length ? hidden : [],
  };
}

export function prepareCall(
  given: CallRequest,
  id: LanguageId,
  launch: Pick<Launch, 'prepareCall'>,
): PreparedCall & {language: LanguageId} {
  const call = callIn(given, id, languages[id].calls);
  const outcome = {kind: 'invalid', detail: 'the case gives no call for that language'} as const;
  const prepared = call
    ? launch.prepareCall?.(given.skipsAsides ? {...call, skipsAsides: true} : call)
    : {shown: {expression: '', setup: ''}, data: '', outcome};
  if (!prepared) throw new GraderError('The program was not built with this call.');
  return {...prepared, language: id};
}

/** Which of the names a file seems to define: each follows a type or a word such as `def`. */
function definedIn(text: string, names: readonly string[]): string[] {
  const definition =
    /\b(?!(?:return|await|new|else|in|and|or|not|if|import|assert)\b)\w+[ \t*&>[\]]+([\w$]+)(?=[ \t]*[({:=](?!.*\);\s*$))/gm;
  const defined = new Set(Array.from(text.matchAll(definition), ([, name]) => name));
  return names.filter((name) => defined.has(name));
}

/** Where every case is a call, the entry is the file that has the functions, and not a program that uses them. */
export function withCalledEntry(submission: Submission, cases: readonly CallCase[], program?: string): Submission {
  if (submission.entry !== undefined || cases.length === 0 || cases.some(({call}) => !call)) return submission;
  const {submission: opened, notebooks, rivals} = withNotebooksOpened(submission);
  if (rivals.size > 0) return submission;
  const all = candidatesIn(opened.files, program);
  const named = all.filter(isNamedAsAsked);
  const scored = (named.length > 0 ? named : all).map(({path, language, content}) => {
    const names = [...new Set(callsOf(cases, language).flatMap(namesIn))];
    const notebook = notebooks.get(content);
    return {
      path: notebook ? posix.join(path, '..', notebook.name) : path,
      defined: definedIn(decodeText(content), names),
    };
  });
  const best = scored.filter(({defined}) => scored.every((other) => other.defined.length <= defined.length));
  // Files that define the same names are copies of each other, and one is chosen as a program's entry would be.
  const hasCopies = new Set(best.map(({defined}) => String(defined))).size < best.length;
  return !hasCopies && all.length > 1 ? {...submission, entry: best[0]?.path} : submission;
}

/** The file that calls are made in, where the entry is a program that only uses the one that has the functions. */
export function calledFile(
  {files, entry, lead, language, provided = []}: Chosen,
  cases: readonly CallCase[],
  program?: string,
): string | undefined {
  const names = language ? callsOf(cases, language).flatMap(namesIn) : [];
  if (!entry || names.length === 0) return undefined;
  const defines = (path: string) => definedIn(decodeText(files.get(path) ?? new Uint8Array()), names).length > 0;
  const all = candidatesIn(files, program);
  // If the student has a file of the right name, any other file that defines these functions is an old copy.
  if (defines(entry) || (!lead && all.some((each) => each.path === entry && isNamedAsAsked(each)))) return undefined;
  return all
    .filter((each) => each.language === language && !provided.includes(each.path))
    .filter((each) => each.path === lead || isNamedAsAsked(each))
    .map(({path}) => path)
    .sort((a, b) => a.split('/').length - b.split('/').length)
    .find(defines);
}
