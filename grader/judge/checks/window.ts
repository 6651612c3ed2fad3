import {allLanguages} from '../../languages/registry.ts';
import type {Run} from '../../run/events.ts';
import {checkOf} from '../../suite/checks.ts';
import type {Case} from '../../suite/model.ts';
import {pictureOutcome} from './drawing.ts';
import type {Unmet} from './unmet.ts';

// No window can open while a case runs. A program that needs one has not failed, so a person must look at it.

/** What Xlib, Tk, Qt, GTK, SDL, GLFW and GLUT say where there is no display, in whatever language they are used. */
const noDisplay =
  /(cannot|can't|could not|couldn't|failed to|unable to) (open|connect to) (the )?(X11? )?display|no display name and no \$DISPLAY|no Qt platform plugin|No available video device|DISPLAY environment variable is missing/i;

function failedForDisplay({ending, stderr}: Run): boolean {
  if (ending.kind === 'exited' ? ending.code === 0 : ending.kind !== 'exception' && ending.kind !== 'signal')
    return false;
  const error = ending.kind === 'exception' ? `${ending.type}: ${ending.message}` : stderr.slice(-2000);
  return noDisplay.test(error) || allLanguages.some(({windowError}) => windowError?.test(error));
}

/** Whether a drawing program listens for keys or clicks, and either never stops or may need one to draw the rest. */
function waitsForPerson(testCase: Case, run: Run): boolean {
  const {windows, ending} = run;
  if (!windows?.listens) return false;
  if (windows.strokeLimit || ending.kind === 'timeout') return true;
  const check = ending.kind === 'exited' ? checkOf(testCase, 'drawing') : undefined;
  const codes = (check && pictureOutcome(check, run))?.differences.map(({detail}) => detail.code) ?? [];
  return codes.length > 0 && codes.every((code) => code === 'missing' || code === 'blank');
}

function needOf(testCase: Case, run: Run): string | undefined {
  if (run.windows?.refused) return `opens a window with ${run.windows.refused}`;
  if (waitsForPerson(testCase, run)) return 'waits for keys or clicks in its window';
  return failedForDisplay(run) ? 'needs a window' : undefined;
}

export function windowNeeded(testCase: Case, run: Run): Unmet | undefined {
  const need = needOf(testCase, run);
  if (!need) return undefined;
  const message = `This case was not graded: the program ${need}, and there is none here. A person must run it.`;
  return {status: 'not-graded', message, cause: need};
}
