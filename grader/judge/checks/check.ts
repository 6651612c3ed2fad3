import type {Run} from '../../run/events.ts';
import type {Case, Check} from '../../suite/model.ts';
import {checkRaises, checkReturns} from './call.ts';
import {checkContains} from './contains.ts';
import {checkDrawing} from './drawing.ts';
import {checkExitCode} from './exit-code.ts';
import {checkForbids} from './forbids.ts';
import {checkMemory} from './memory.ts';
import {checkOutputFiles} from './output-files.ts';
import {checkRegex} from './regex.ts';
import {checkSleeps} from './sleeps.ts';
import {checkStderr} from './stderr.ts';
import type {Unmet} from './unmet.ts';
import {checkValidator} from './validator.ts';

const ofOutput = (unmet: readonly Unmet[]): Unmet[] => unmet.map((each) => ({...each, printed: true}));

function unmetBy(check: Check, testCase: Case, run: Run, stdout: string): Unmet[] {
  switch (check.kind) {
    // Expected output is compared turn by turn, in `match/`.
    case 'dialog':
    case 'stdout':
    case 'answer':
      return [];
    case 'checker':
    case 'interactor':
      return ofOutput(checkValidator(check, run));
    case 'stderr':
      return checkStderr(check, testCase, run, stdout);
    case 'returns':
      return checkReturns(check, testCase, run, stdout);
    case 'raises':
      return checkRaises(check, run, stdout);
    case 'forbids':
      return checkForbids(check, stdout);
    case 'output-files':
      return checkOutputFiles(check, testCase, run);
    case 'drawing':
      return checkDrawing(check, run);
    case 'exit-code':
      return checkExitCode(check, run);
    case 'memory-check':
      return checkMemory(run);
    case 'sleeps':
      return checkSleeps(check, run);
    case 'contains':
      return ofOutput(checkContains(check, stdout));
    case 'regex':
      return ofOutput(checkRegex(check, stdout, testCase));
  }
}

/** What a run leaves unmet of one check. */
export function unmetOf(check: Check, testCase: Case, run: Run, stdout: string): Unmet[] {
  return unmetBy(check, testCase, run, stdout).map((each) => ({
    ...each,
    subject: `${check.kind} ${each.subject ?? ''}`,
  }));
}
