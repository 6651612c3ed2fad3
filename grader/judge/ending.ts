import {subjectOf} from '../languages/calls/call.ts';
import {languages} from '../languages/registry.ts';
import type {SourceLine, Status} from '../result.ts';
import type {Run} from '../run/events.ts';

/** How a run ended, where that is a fault. */
export interface Stop extends Pick<Run, 'ending' | 'sawEndOfInput' | 'memory'> {
  readonly status: Status;
  /** Equal for the endings that one mistake brings about, whatever the input. */
  readonly subject: string;
  /** Where a signal struck, or a drawing was stopped. */
  readonly source?: SourceLine;
  readonly strokeLimit?: number;
  /** The call that was under way, and its function. */
  readonly call?: {readonly expression: string; readonly name: string};
}

export function diedOfEndOfInput({ending, sawEndOfInput, order}: Run): boolean {
  if (ending.kind !== 'exception' || !(sawEndOfInput || order === 'unobserved')) return false;
  const error = `${ending.type}: ${ending.message.slice(0, 500)}`;
  return Object.values(languages).some(({errors}) => errors?.endOfInput.test(error));
}

/** An error's first line, less the quoted text and numbers, which mostly come from the input. */
export function gistOf({type, message}: {readonly type: string; readonly message: string}): string {
  const detail = [...(message.trim().split('\n', 1)[0] ?? '').slice(0, 400)].slice(0, 200).join('');
  const quotesCode = Object.values(languages).some(({errors}) => errors?.quotingCode.test(type));
  const general = (quotesCode ? detail : detail.replace(/'.*'|".*"/, '…')).replace(/(?<!base |Errno )\b\d+/g, 'N');
  return `${type.slice(0, 100)}${general && `: ${general}`}`;
}

export function stopOf({ending, sawEndOfInput, memory, stderr, call, windows}: Run, status: Status): Stop {
  // The C tap ends stderr with the student's frames, innermost first.
  const [, file, line] =
    (ending.kind === 'signal' && /Crashed at (.{1,200}):(\d+), in /.exec(stderr.slice(-4000))) || [];
  const what = ending.kind === 'exception' ? gistOf(ending) : ending.kind === 'signal' ? ending.signal : ending.kind;
  // With no line to blame, it is the fault of the called function alone.
  const owner = call && !file && !(ending.kind === 'exception' && ending.line) ? subjectOf(call) : '';
  return {
    status,
    subject: `${owner} ${status === 'input-exhausted' ? status : what}`,
    ending: ending.kind === 'exception' ? {...ending, message: ending.message.slice(0, 2000)} : ending,
    sawEndOfInput,
    memory,
    ...(ending.kind === 'output-limit' && {source: windows?.stoppedAt, strokeLimit: windows?.strokeLimit}),
    ...(file && {source: {file, line: Number(line)}}),
    ...(call && {call: {expression: call.expression, name: subjectOf(call)}}),
  };
}
