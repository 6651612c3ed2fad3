import type {Run} from '../../run/events.ts';
import {checkOf, withCheck} from '../../suite/checks.ts';
import type {Case, Check, Settings} from '../../suite/model.ts';
import {checkRaises, checkReturns} from './call.ts';
import {contains} from './contains.ts';
import {checkDrawing} from './drawing.ts';
import {exitCode} from './exit-code.ts';
import {forbids} from './forbids.ts';
import type {CheckKind} from './kind.ts';
import {memoryCheck} from './memory.ts';
import {outputFiles} from './output-files.ts';
import {regex} from './regex.ts';
import {sleeps} from './sleeps.ts';
import {stderr} from './stderr.ts';
import {ofOutput, type Unmet} from './unmet.ts';
import {checkValidator} from './validator.ts';

/** Expected output is compared turn by turn, in `match/`, and a checker's answer is for the checker alone. */
const judgedElsewhere = {unmet: () => []};

/** A new game's checks come in this order, and the first that is unmet is the one reported. */
const kinds: {readonly [Kind in Check['kind']]: CheckKind<Kind>} = {
  dialog: judgedElsewhere,
  stdout: judgedElsewhere,
  answer: judgedElsewhere,
  checker: {unmet: (check, {run}) => checkValidator(check, run).map(ofOutput)},
  interactor: {unmet: (check, {run}) => checkValidator(check, run).map(ofOutput)},
  returns: {unmet: (check, {testCase, run, stdout}) => checkReturns(check, testCase, run, stdout)},
  raises: {unmet: (check, {run, stdout}) => checkRaises(check, run, stdout)},
  drawing: {unmet: (check, {run}) => checkDrawing(check, run)},
  forbids,
  'output-files': outputFiles,
  stderr,
  'exit-code': exitCode,
  sleeps,
  contains,
  regex,
  'memory-check': memoryCheck,
};

const kindNamed = <Kind extends Check['kind']>(kind: Kind): CheckKind<Kind> => kinds[kind];

/** What a run leaves unmet of one check. */
export function unmetOf(check: Check, testCase: Case, run: Run, stdout: string): Unmet[] {
  return kindNamed(check.kind)
    .unmet(check, {testCase, run, stdout})
    .map((each) => ({...each, subject: `${check.kind} ${each.subject ?? ''}`}));
}

/** The case with what the reference wrote beside its output. It is the same object if nothing has changed. */
export function withChecksRecorded(testCase: Case, run: Run): Case {
  return testCase.checks.reduce((recorded, check) => {
    const fresh = kindNamed(check.kind).recorded?.(check, testCase, run) ?? check;
    return fresh === check ? recorded : withCheck(recorded, fresh);
  }, testCase);
}

/** What a game that grew out of `base` may ask for beside its output, given the reference's run of it. */
export function checksForNewGame(base: Case, suite: Settings, run: Run): Check[] {
  return (Object.keys(kinds) as Check['kind'][]).flatMap(
    (kind) =>
      kindNamed(kind).forNewGame?.({run, base, ofBase: checkOf(base, kind), ofSuite: checkOf(suite, kind)}) ?? [],
  );
}
