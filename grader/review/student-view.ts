import {fixOf, notesOf} from '../../reports/fixes.ts';
import {html, shortened} from '../../reports/html/markup.ts';
import {caseSections} from '../../reports/html/submission/case-sections.ts';
import {fixDetails} from '../../reports/html/submission/fix-sections.ts';
import {picturesSection} from '../../reports/html/submission/pictures.ts';
import {repairSection} from '../../reports/html/submission/repair-section.ts';
import {pointsText} from '../../reports/labels.ts';
import {latenessText} from '../../reports/lateness-text.ts';
import {maxSoFar, pendingPoints} from '../../reports/unmarked.ts';
import {legible} from '../../reports/visible.ts';
import {savedIn} from '../publish/class/record-result.ts';
import {dossierOf} from '../publish/decisions/decisions.ts';
import {finalResult} from '../publish/decisions/final-result.ts';
import {holdsOn} from '../publish/decisions/holds.ts';
import {rulingsById} from '../publish/decisions/rulings.ts';
import type {Result, SourceLine} from '../result.ts';
import {isMarkable, pointsOutOf} from '../score/marks/apply.ts';
import {commentsOn, deductionOf, lineNow, ownSources, type SourceTexts} from '../score/marks/comments.ts';
import type {Versions} from '../score/marks/marking.ts';
import {holdViews, shownName} from './class-view.ts';
import type {Enrolled, GradedFolder} from './graded-folder.ts';
import {nameHider, withNamesHidden} from './hide-names.ts';
import {highlighted} from './highlight.ts';
import {versioned} from './versioned.ts';
import type {FileView, FindingView, HighlightedToken, LineView, StudentView} from './views.ts';

type Hide = (text: string) => string;

async function fileView([path, text]: SourceTexts[number], entry: string | undefined, hide: Hide): Promise<FileView> {
  const lines = await highlighted(path, shortened(text), entry);
  const shown = ([kind, piece]: HighlightedToken): HighlightedToken => [
    kind,
    legible(kind === 'keyword' ? piece : hide(piece)),
  ];
  return {path: legible(hide(path)), lines: lines.map((tokens) => tokens.map(shown))};
}

function placeIn(sources: SourceTexts, source?: SourceLine): LineView | undefined {
  const file = sources.findIndex(([path]) => path === source?.file);
  return source && file >= 0 ? {file, line: source.line} : undefined;
}

function findingViews(result: Result, named: Result, sources: SourceTexts, folder: GradedFolder): FindingView[] {
  const {marking, rulings} = folder.adjustments;
  return (result.findings ?? []).map((finding, index) => {
    const {id, cause, kind, ruling} = finding;
    const fix = fixOf(finding, result);
    return {
      id,
      cause: legible(cause),
      verdict: ruling === 'acceptable' ? 'accepted' : fix.verdict,
      isMild: kind === 'wording' || ruling === 'acceptable',
      isOpen: finding.open === true,
      html: fixDetails(fix, 'brief').text,
      place: placeIn(sources, named.findings?.[index]?.source),
      count: folder.findings.get(id)?.count ?? 1,
      ruling: {...versioned(marking.get('ruling', id), ({change}) => change.value), value: ruling ?? null},
      ruledAt: rulings.find((each) => each.finding === id)?.place,
    };
  });
}

function notesFor(result: Result): string[] {
  const {late, overrides = []} = result;
  return [
    ...(late && !latenessText(result) ? ['Late.'] : []),
    ...overrides.map(({item, points}) => `The overrides set ${item} to ${pointsText(points)}.`),
    ...notesOf({...result, holds: []}).map(legible),
  ];
}

export async function studentView(student: Enrolled, folder: GradedFolder, hidesNames: boolean): Promise<StudentView> {
  const {submission} = student.identity;
  const {marking} = folder.adjustments;
  const saved = savedIn(folder.out, submission);
  const hide: Hide = hidesNames ? nameHider(student.identity) : String;
  const named = finalResult(saved, folder.adjustments);
  const result = hidesNames ? withNamesHidden(named, hide) : named;
  const sources = ownSources(saved);
  const holds = holdsOn(dossierOf(saved), folder.adjustments, rulingsById(folder.adjustments));
  const isOutdated = (versions?: Versions): boolean =>
    holds.some(({decision}) => decision && decision.key === versions?.[0].id);
  const markable = new Set(saved.result.rubric?.filter(isMarkable).map(({name}) => name));
  for (const {item} of result.overrides ?? []) markable.delete(item);

  const items = (result.rubric ?? []).map(({name, max, score, message, manual, unmarked}) => {
    const versions = marking.get('mark', name, submission);
    const mark = markable.has(name)
      ? versioned(versions, ({change: {value}}) => value && {points: pointsOutOf(value, max), max})
      : undefined;
    return {
      name,
      max,
      score: unmarked ? null : score,
      message,
      isManual: manual === true,
      mark,
      isOutdated: isOutdated(versions),
    };
  });
  const comments = commentsOn(submission, marking).map((comment, _, all) => {
    const {versions, wording, place} = comment;
    const source = place && lineNow(place, sources);
    return {
      ...versioned(versions, ({change}) => change.value?.says ?? null),
      key: versions[0].change.key,
      wording,
      deduction: deductionOf(comment, all),
      place: placeIn(sources, source),
      formerLine: place && !source ? legible(hide(place.quote)) : undefined,
      isOutdated: isOutdated(versions),
    };
  });
  return {
    revision: folder.revision,
    id: student.id,
    name: shownName(student, hidesNames),
    digest: saved.keys.submission,
    score: result.score,
    scoreIfAccepted: result.scoreIfAccepted,
    holds: holdViews(holds, hide),
    max: maxSoFar(result),
    pendingPoints: pendingPoints(result),
    notes: notesFor(result),
    files: await Promise.all(sources.map((each) => fileView(each, named.entry, hide))),
    items,
    comments,
    findings: findingViews(result, named, sources, folder),
    picturesHtml: html`${picturesSection(result, true)}`.text,
    failuresHtml: html`${repairSection(result)}${caseSections(result).failures}`.text,
  };
}
