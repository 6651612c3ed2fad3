import {type AlignedTurn, fits} from '../align/align.ts';
import type {Line} from '../align/lines.ts';
import type {ExpectedLine} from '../align/messages.ts';
import type {Step} from '../align/step.ts';
import type {Token} from '../align/tokens.ts';
import {hasHoles} from '../match/pattern.ts';
import {type Found, readExtra} from './extra-lines.ts';
import type {FailedRun} from './failed-run.ts';
import {type FaultCode, keyOf, kindOf, type Place} from './fault.ts';
import {factsOf, type Reading, readPaired} from './paired-lines.ts';
import {shiftedRows} from './shifted-rows.ts';
import {layoutSlip} from './slips.ts';
import {exchangedLabels, type ValueReader} from './values.ts';

function ofMissing(line: ExpectedLine, {steps}: AlignedTurn, {suite, evidence}: FailedRun): Found {
  const facts = suite.at(line);
  const others = suite.wholeOf(line).filter((other) => other !== line);
  const isSaid = others.some((other) =>
    steps.some(({expected, printed}) => expected.includes(other) && printed.length > 0),
  );
  const isNeeded = facts.some(({value}) => (value ? suite.isNeeded(line, value) : !isSaid));
  const showsState = !line.isPrompt && suite.variationOf(line).answers.size > 0;
  const code = isNeeded || showsState || hasHoles(line.text) ? 'missing' : line.isPrompt ? 'no-prompt' : 'left-out';
  // A missing `Goodbye` spoils no fact if the program did end, since ending shows that it understood the command.
  const hasLeft = suite.variationOf(line).isFarewell && !evidence.stop;
  return {code, subject: line.message.key, expected: [line], printed: [], facts: hasLeft ? [] : facts};
}

function ofMove(step: Step, aligned: AlignedTurn, run: FailedRun): Found {
  const line = step.expected[0] as ExpectedLine;
  const place = {subject: line.message.key, ...step, facts: []};
  if (ofMissing(line, aligned, run).code !== 'missing') return {...place, code: 'misplaced'};
  // Among lines of one kind, such as the rows of a table, the order is the answer.
  const isRow =
    step.movedTo?.turn === line.turn &&
    line.turn.lines.some((other) => other !== line && other.message === line.message);
  return {...place, code: 'moved', links: [`order ${line.turn.context}`], facts: isRow ? run.suite.at(line) : []};
}

function ofExchanges(readings: readonly Reading[], {lines}: AlignedTurn, run: FailedRun): Found[] {
  const bindings = readings.slice(0, 20).flatMap((each) => each.bindings);
  return exchangedLabels(bindings, lines).map((pair) => ({
    code: 'exchanged-labels',
    subject: String(pair.map(({line}) => line.message.key)),
    expected: [...new Set(pair.map(({line}) => line))],
    printed: lines.filter(({tokens}) => pair.some(({got}) => tokens.includes(got[0] as Token))),
    wanted: pair.flatMap(({value}) => value.tokens),
    facts: pair.flatMap((binding) => factsOf(binding, run)),
  }));
}

const ofFixedText: readonly FaultCode[] = ['left-out', 'added', 'reworded', 'misspelt', 'misplaced'];

/** Lines in a row that are all missing, all extra or all fixed text, such as a menu, are one fault. */
function continues(earlier: Found, later: Found, {suite}: FailedRun): boolean {
  const isFixed = ({code, expected}: Found) =>
    ofFixedText.includes(code) && expected.every((line) => !line.isPrompt && suite.at(line).length === 0);
  if (isFixed(earlier) && isFixed(later)) return true;
  return earlier.code === later.code && ['missing', 'extra-value', 'extra-message'].includes(later.code);
}

/** All that is wrong in the lines of one turn, in order. */
export function differencesIn(aligned: AlignedTurn, run: FailedRun, reader: ValueReader): Place[] {
  const readings = new Map<Step, Reading>();
  for (const step of aligned.steps) {
    const [[wanted, other], [got, more]] = [step.expected, step.printed];
    if (wanted && got && (other || more || !fits(wanted, got)))
      readings.set(step, {step, run, ...reader.read(step, run)});
  }
  const found = ofExchanges([...readings.values()], aligned, run);
  const [exchanged, shifted] = [new Set(found.flatMap(({expected}) => expected)), shiftedRows(aligned, run)];
  function ofStep(step: Step): Found[] {
    const [[wanted], [line], reading] = [step.expected, step.printed, readings.get(step)];
    if (!wanted) return [readExtra(line as Line, aligned, run, reader)];
    if (!line) return [ofMissing(wanted, aligned, run)];
    const ofPlace = shifted.get(step);
    if (ofPlace) return [ofPlace];
    const own = (reading ? readPaired(reading) : []).filter(
      ({code}) => !exchanged.has(wanted) || code === 'wrong-value',
    );
    return step.movedTo ? [ofMove(step, aligned, run), ...own] : own;
  }
  let before: {step: Step; last?: Found} | undefined;
  for (const step of aligned.steps) {
    const own = ofStep(step);
    const last = before?.last;
    // A heading that goes missing together with the answer next to it is part of that fault, and no slip of its own.
    const first = last?.code === 'missing' && own[0]?.code === 'left-out' ? {...own[0], code: last.code} : own[0];
    if (first && last && continues(last, first, run)) own[0] = {...first, links: [...(first.links ?? []), keyOf(last)]};
    const layout = own.every(({code}) => kindOf[code] === 'wording') && layoutSlip(step, before?.step, aligned.didRead);
    found.push(...(layout ? [{...layout, ...step, facts: []}] : []), ...own);
    before = {step, last: own.at(-1)};
  }
  let linesInRow = 0;
  const counted = found.toReversed().map((each, index, all) => {
    const next = all[index - 1];
    linesInRow = next?.code === each.code && next.links?.includes(keyOf(each)) ? linesInRow + 1 : 1;
    return {linesInRow, run, turn: aligned.turn, ...each};
  });
  return counted.reverse();
}
