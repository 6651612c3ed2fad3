import {quote, quoteInput} from '../../phrasing.ts';
import type {Ending, Run} from '../../run/events.ts';
import {accepts, type Deadlock, hasCrashed, rejects, type ValidatorRole} from '../../run/validators/facts.ts';
import {validatorOf} from '../../suite/checks.ts';
import type {Case, CheckOf} from '../../suite/model.ts';
import {type Unmet, wrong} from './unmet.ts';

const longestMessage = 1000;
const flushing =
  "Flush after each line: `fflush(stdout)` in C, `std::endl` in C++, `flush=True` in Python's `print`, or `flush()` on a Java writer.";

function brief(text: string, keep: 'start' | 'end' = 'start'): string {
  const whole = text.trim().replace(/\s*\n\s*/g, ' ');
  if (whole.length <= longestMessage) return whole;
  return keep === 'start' ? `${whole.slice(0, longestMessage)}…` : `…${whole.slice(-longestMessage)}`;
}

function ownFailure({kind: role, validator}: CheckOf<ValidatorRole>, what: string): Unmet {
  const message = `This case was not graded, which is no fault of the program's. The ${role} ${validator.name} ${what}`;
  return {status: 'not-graded', message: message.trim(), cause: `the ${role} failed`};
}

function describeEnding(ending: Ending): string {
  if (ending.kind === 'exited')
    return `exited with code ${ending.code}, and must exit with ${accepts} to accept or ${rejects} to reject.`;
  if (ending.kind === 'signal') return `was killed by ${ending.signal}.`;
  return ending.kind === 'timeout' ? 'ran out of time.' : `met a limit (${ending.kind}).`;
}

function explainDeadlock(check: CheckOf<ValidatorRole>, deadlock: Deadlock, {events}: Run): Unmet {
  if (deadlock.kind === 'unflushed') {
    if (deadlock.side === 'interactor') return ownFailure(check, `waited without flushing its output. ${flushing}`);
    const did = `The program printed ${quote(deadlock.held.trim())} and waited for a reply, but did not flush its output`;
    return wrong(`${did}, so the interactor never got it. ${flushing}`, 'does not flush its output');
  }
  const last = events.at(-1);
  const start = 'Deadlock: the program and the interactor each wait for the other.';
  if (last?.kind === 'output' && !last.text.endsWith('\n')) {
    const line = quote(last.text.slice(last.text.lastIndexOf('\n') + 1));
    return wrong(
      `${start} The program's last output, ${line}, has no line break after it.`,
      'deadlock: an unended line',
    );
  }
  const turn =
    last?.kind === 'output'
      ? `The program waits for a reply to ${quote(last.text.trim().split('\n').at(-1) ?? '')}, but the interactor expects more output first.`
      : `${last?.kind === 'input' ? `After reading ${quoteInput(last.text)}, the` : 'At the start, the'} program should print, but it reads. Input comes one reply at a time, so it cannot all be read first.`;
  return wrong(`${start} ${turn}`, 'deadlock: reads when it should print');
}

export function checkValidator(check: CheckOf<ValidatorRole>, run: Run): Unmet[] {
  const {validation} = run;
  if (!validation) return [ownFailure(check, 'was not run.')];
  if (validation.kind === 'not-built')
    return [
      ownFailure(check, `cannot be built. ${brief(validation.message) || 'Staff can see why with "cuegrade verify".'}`),
    ];
  const {ending, deadlock, teamMessage, judgeMessage, stderr} = validation;
  if (deadlock) return [explainDeadlock(check, deadlock, run)];
  const code = ending.kind === 'exited' ? ending.code : undefined;
  if (code === accepts) return [];
  const isSilent = run.events.every((event) => event.kind !== 'output' || event.text.trim() === '');
  // An interactor that ended first may have left the program nothing to answer.
  if (isSilent && hasCrashed(validation) && !validation.endedFirst) {
    return [wrong(`The program printed nothing, so the ${check.kind} had no answer to judge.`, 'prints nothing')];
  }
  if (validation.acceptsReference) {
    const message = `The ${check.kind} could not read what the program printed. It reads a right program's output, so check the form of yours.`;
    return [wrong(message, `the ${check.kind} cannot read the output`)];
  }
  if (code !== rejects) return [ownFailure(check, `${describeEnding(ending)} ${brief(stderr || judgeMessage, 'end')}`)];
  const said = brief(teamMessage) || brief(judgeMessage) || brief(stderr, 'end');
  const verdict = `The ${check.kind} rejects ${check.kind === 'checker' ? 'the output' : 'the dialog'}`;
  if (!said) return [wrong(`${verdict}, and does not say why.`, `rejected by the ${check.kind}`)];
  // One mistake gives the same words with other values in each case.
  const words = said.replace(/"[^"]*"|-?\d+(\.\d+)?(e[+-]?\d+)?/g, '…').slice(0, 80);
  return [{...wrong(`${verdict}: ${said}`, `the ${check.kind} says: ${words}`), subject: words, seen: said}];
}

/** What settles a case whatever became of the program: no validator, a deadlock, or an interactor that left first. */
export function earlyRuling(testCase: Case, run: Run): Unmet | undefined {
  const [check, {validation}] = [validatorOf(testCase), run];
  if (!check || !validation) return undefined;
  const isEarly = validation.kind === 'not-built' || validation.deadlock || validation.endedFirst;
  return isEarly ? checkValidator(check, run)[0] : undefined;
}
