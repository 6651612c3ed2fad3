import {quote} from '../../phrasing.ts';
import type {Run} from '../../run/events.ts';
import type {Case, CheckOf} from '../../suite/model.ts';
import {stderrStream} from '../align/turns.ts';
import {foldCase} from '../match/canonical.ts';
import type {CheckKind} from './kind.ts';
import {type Unmet, wrong} from './unmet.ts';
import {checkWrittenText, recordedText} from './written-text.ts';

/** The right message has gone to the wrong stream. */
const onStdout = {subject: 'stdout', takes: 0.2};

const firstLine = (text: string): string => text.trim().split('\n', 1)[0] ?? '';

function checkStderr({text}: CheckOf<'stderr'>, testCase: Case, {stderr}: Run, stdout: string): Unmet[] {
  const unmet = checkWrittenText(
    testCase,
    {stream: stderrStream, title: 'The error output (stderr)', short: 'stderr'},
    text,
    stderr,
  );
  const [wanted, got] = [firstLine(text), firstLine(stderr)];
  if (unmet.length === 0 || !wanted === !got) return unmet;
  if (got)
    return [wrong(`The program should print nothing to stderr, but it printed ${quote(got)}.`, 'prints to stderr')];
  const should = `The program should print ${quote(wanted)} to stderr`;
  return foldCase(stdout).includes(foldCase(wanted))
    ? [{...wrong(`${should}, but it printed that to stdout.`, 'prints an error to stdout'), ...onStdout}]
    : [wrong(`${should}, but it printed nothing there.`, 'prints nothing to stderr')];
}

export const stderr: CheckKind<'stderr'> = {
  unmet: (check, {testCase, run, stdout}) => checkStderr(check, testCase, run, stdout),
  recorded(old, testCase, run) {
    if (checkStderr(old, {...testCase, compare: 'exact'}, run, '').length === 0) return old;
    return {kind: 'stderr', text: recordedText(testCase, old.text, run.stderr)};
  },
  forNewGame: ({ofBase, base, run}) =>
    ofBase && !base.wildcards && run.ending.kind === 'exited' ? {kind: 'stderr', text: run.stderr} : undefined,
};
