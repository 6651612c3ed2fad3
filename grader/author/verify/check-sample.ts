import {isUnmet, type Result} from '../../result.ts';
import {quoted} from '../../suite/suggest.ts';
import type {Verified} from './check.ts';
import type {Label, Sample} from './samples.ts';

const fullMarks: Label = {status: 'passed', loses: []};

/** Enough places for any real score, and few enough that a label can be typed. */
function rounded(score: number): number {
  return Number(score.toFixed(4));
}

function labelOf({cases, score, rubric = []}: Result): Label {
  const failure = cases.find((each) => each.status !== 'passed');
  return {
    status: failure?.status ?? 'passed',
    case: failure?.name,
    score: score === null ? undefined : rounded(score),
    loses: rubric.filter(isUnmet).map((item) => item.name),
  };
}

/** As YAML on one line, ready to paste. */
function written(label: Label): string {
  const fields = [
    `status: ${label.status}`,
    label.case !== undefined && `case: ${JSON.stringify(label.case)}`,
    label.score !== undefined && `score: ${label.score}`,
    label.loses?.length && `loses: ${JSON.stringify(label.loses)}`,
  ];
  return `{${fields.filter(Boolean).join(', ')}}`;
}

function differences(wanted: Label, got: Label): string[] {
  const items = (names: readonly string[] = []) => names.toSorted().map(quoted).join(' and ') || 'no rubric item';
  return [
    wanted.status !== got.status && `Its status is ${got.status}, not ${wanted.status}.`,
    wanted.case !== undefined &&
      wanted.case !== got.case &&
      `The first case that it fails is ${got.case === undefined ? 'none' : quoted(got.case)}, not ${quoted(wanted.case)}.`,
    wanted.score !== undefined &&
      rounded(wanted.score) !== got.score &&
      `It scores ${got.score ?? 'nothing'}, not ${wanted.score}.`,
    wanted.loses &&
      items(wanted.loses) !== items(got.loses) &&
      `It loses points on ${items(got.loses)}, but should on ${items(wanted.loses)}.`,
  ].filter((each) => typeof each === 'string');
}

/** Compares what a sample got with its label. One under `correct/` needs none: it must pass everything. */
export function checkSample({name, label}: Sample, result: Result): Verified {
  const ungraded = result.cases.find((each) => each.status === 'not-graded');
  if (ungraded) return {outcome: 'not-graded', title: `${name} could not be graded`, advice: ungraded.message};
  const got = labelOf(result);
  const wanted = label ?? (name.startsWith('correct/') ? fullMarks : undefined);
  if (!wanted) {
    const advice = 'If this result is right, add it under "submissions:" in submissions/labels.yaml.';
    return {
      outcome: 'failed',
      title: `${name} has no label`,
      advice,
      paste: `${JSON.stringify(name)}: ${written(got)}`,
    };
  }
  const sentences = differences(wanted, got);
  if (sentences.length === 0) return {outcome: 'passed', title: name};
  const surprises = (result.rubric ?? []).filter((item) => isUnmet(item) && !wanted.loses?.includes(item.name));
  return {
    outcome: 'failed',
    title: `${name} does not get ${label ? 'its labelled result' : 'full marks'}`,
    advice: [sentences.join(' '), ...surprises.map((item) => item.message), result.buildOutput?.trim() ?? []]
      .flat()
      .join('\n'),
    evidence: result.cases.find((each) => each.status !== 'passed'),
  };
}
