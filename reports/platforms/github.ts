import type {Result} from '../../grader/result.ts';
import {fixesOf, sortCases} from '../fixes.ts';
import {failuresByCause} from '../grouping.ts';
import {pointsText} from '../labels.ts';
import {ifAcceptedText} from '../open-findings.ts';
import {forPlatform} from '../unmarked.ts';
import {visible} from '../visible.ts';
import {clipped, overview, whyUngraded} from './feedback.ts';

/** GitHub shows ten annotations of each level for a step. */
const mostOfALevel = 10;

interface Annotation {
  readonly level: 'error' | 'warning' | 'notice';
  readonly title: string;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

const escaped = (text: string, special: RegExp) => visible(text).replace(special, encodeURIComponent);

function command({level, message, ...properties}: Annotation): string {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  const written = given.map(([name, value]) => `${name}=${escaped(String(value), /[%\r\n:,]/g)}`);
  return `::${level} ${written.join(',')}::${escaped(clipped(message, 4000), /[%\r\n]/g)}\n`;
}

function problems(result: Result, inRepository: (file: string) => string | undefined): Annotation[] {
  const file = result.entry && inRepository(result.entry);
  if (whyUngraded(result)) return [{level: 'error', title: result.suite, message: overview(result), file}];
  const ofFindings = fixesOf(result).map(({finding: {cause, cost, message, source}, verdict, hint}): Annotation => {
    const place = source ? {file: inRepository(source.file), line: source.line} : {file};
    const text = hint ? `${message}\nHint: ${hint}` : message;
    return {level: cost > 0 ? 'error' : 'warning', title: `${cause} (${verdict})`, message: text, ...place};
  });
  const ofCases = failuresByCause(sortCases(result).others).map(([first, ...others]): Annotation => {
    const title = others.length > 0 ? `${first.name} (and ${others.length} more)` : first.name;
    const message = first.hint ? `${first.message}\nHint: ${first.hint.trim()}` : first.message;
    return {level: first.bonus ? 'warning' : 'error', title, message, file};
  });
  const ofRubric = (result.rubric ?? [])
    .filter(({score, max}) => score < max)
    .map(({name, message, lines: [place]}): Annotation => {
      return {level: 'error', title: name, message, file: place ? inRepository(place.file) : file, line: place?.line};
    });
  return [...ofFindings, ...ofCases, ...ofRubric];
}

/** Workflow commands, one a line. `inRepository` gives the path there of one of the submission's files. */
export function githubAnnotations(fullResult: Result, inRepository: (file: string) => string | undefined): string {
  const result = forPlatform(fullResult);
  const all = problems(result, inRepository);
  const shown = ['error', 'warning'].flatMap((level) =>
    all.filter((each) => each.level === level).slice(0, mostOfALevel),
  );
  if (result.score !== null) {
    const ifAccepted = ifAcceptedText(result);
    const message = `Score: ${pointsText(result.score)}/${pointsText(result.max)}${ifAccepted ? ` (${ifAccepted})` : ''}`;
    shown.push({level: 'notice', title: result.suite, message});
  }
  return shown.map(command).join('');
}
