import {appendFileSync} from 'node:fs';
import {type Classroom50Identity, classroom50Result, wholeNumberScale} from '../../../reports/platforms/classroom50.ts';
import {githubAnnotations} from '../../../reports/platforms/github.ts';
import {gradescopeResults} from '../../../reports/platforms/gradescope.ts';
import {markdownReport} from '../../../reports/platforms/markdown.ts';
import {prairieLearnResults} from '../../../reports/platforms/prairielearn.ts';
import {failureText} from '../../../reports/terminal/failure.ts';
import {terminalReport} from '../../../reports/terminal/report.ts';
import {visible} from '../../../reports/visible.ts';
import {UsageError} from '../../errors.ts';
import {type Outcome, outcomeOf, type Result} from '../../result.ts';
import type {Suite} from '../../suite/model.ts';
import type {PlatformName} from '../export/target.ts';

export interface GradedUpload {
  readonly suite: Suite;
  /** The whole result, with the details of hidden cases. */
  readonly result: Result;
  /** The submission's files, as paths from the working folder. */
  readonly paths: readonly string[];
}

export interface AutogradePlatform {
  /** Containers report the host's cores, and have a share of one. */
  readonly jobs?: number;
  /** The files that the platform reads afterwards. Undefined leaves one unwritten. */
  readonly files: Readonly<Record<string, (graded: GradedUpload) => string | undefined>>;
  /** Tells whoever watches the run. */
  announce(graded: GradedUpload): void;
  /** How the command exits when cases fail. It passes on a platform that reads failures from the result file. */
  readonly whenCasesFail: Outcome;
}

const style = {color: false, width: 100};
const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const printReport = ({result}: GradedUpload) => void process.stdout.write(terminalReport(result, style));

/** Gradescope shows stdout to staff alone, so that is where they can see why a hidden case failed. */
function printForStaff(graded: GradedUpload): void {
  printReport(graded);
  for (const each of graded.result.cases) {
    if (each.hidden && each.status !== 'passed') {
      process.stdout.write(`\nHidden case: ${visible(each.name)}\n${failureText(each, style)}`);
    }
  }
}

function announceOnGithub(graded: GradedUpload): void {
  const {result, paths} = graded;
  const inRepository = (file: string) => {
    const matches = paths.filter((path) => `/${path}`.endsWith(`/${file}`));
    return matches.sort((one, other) => one.length - other.length)[0];
  };
  printReport(graded);
  process.stdout.write(githubAnnotations(result, inRepository));
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdownReport(result));
}

function variable(name: string, fallback?: string): string {
  const value = process.env[name] || fallback;
  if (value) return value;
  throw new UsageError(
    `The variable ${name} is not set. Classroom 50's runner sets it; to try this elsewhere, set it too.`,
  );
}

function classroom50Identity(): Classroom50Identity {
  return {
    classroom: variable('CLASSROOM'),
    assignment: variable('ASSIGNMENT'),
    assignment_type: variable('ASSIGNMENT_TYPE', 'individual'),
    owner: variable('OWNER', process.env.USERNAME),
    submission: variable('SUBMISSION_TAG'),
    commit: variable('COMMIT_URL'),
    release: variable('RELEASE_URL'),
    review: variable('REVIEW_URL', process.env.COMMIT_URL),
    // The runner replaces this with the commit's date.
    datetime: new Date().toISOString().replace(/\.\d+Z$/, 'Z'),
  };
}

/** Decided by the suite alone, so that the maximum is the same for every student. */
function scaleOf({cases, rubric, wording}: Suite): number {
  const ofCases = cases.flatMap(({points, formatCredit}) => [points, points * formatCredit]);
  // The wording item's cap is in hundredths.
  const ofWording = wording ? [wording.points, wording.each, 0.01] : [];
  return wholeNumberScale([...ofCases, ...ofWording, ...rubric.map(({points}) => points)]);
}

export const platforms: Readonly<Record<PlatformName, AutogradePlatform>> = {
  gradescope: {
    jobs: 1,
    files: {'results.json': ({result}) => json(gradescopeResults(result, process.uptime()))},
    announce: printForStaff,
    whenCasesFail: 'passed',
  },
  prairielearn: {
    jobs: 1,
    files: {'results.json': ({result}) => json(prairieLearnResults(result))},
    announce: printReport,
    whenCasesFail: 'passed',
  },
  classroom50: {
    files: {
      // With no result and a failing exit code, the platform reports an error and not a score.
      'result.json': ({result, suite}) =>
        outcomeOf(result) === 'not-graded'
          ? undefined
          : json(classroom50Result(result, classroom50Identity(), scaleOf(suite))),
      'release-body.md': ({result}) => markdownReport(result),
    },
    announce: printReport,
    whenCasesFail: 'passed',
  },
  github: {files: {}, announce: announceOnGithub, whenCasesFail: 'failed'},
};
