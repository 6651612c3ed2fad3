import {counted} from '../../../grader/phrasing.ts';
import type {CaseResult, Result} from '../../../grader/result.ts';
import {sortCases} from '../../fixes.ts';
import {failuresByCause} from '../../grouping.ts';
import {noVerdictTitle, statusLabels} from '../../labels.ts';
import {caseTags, points, statusMark, statusMarks, tag} from '../badges.ts';
import {type Content, html, type Markup, prose} from '../markup.ts';
import {type DetailLevel, failureDetails, textBlock} from './failure.ts';

/** A student's two pages show the same failures, which are most of the work. */
const rendered: Record<DetailLevel, WeakMap<CaseResult, Markup>> = {full: new WeakMap(), brief: new WeakMap()};

function detailsOf(failure: CaseResult, detail: DetailLevel): Markup {
  const markup = rendered[detail].get(failure) ?? failureDetails(failure, detail);
  rendered[detail].set(failure, markup);
  return markup;
}

/** Where the class page's grid links to. */
function anchor(result: Result, each: CaseResult): string {
  return `case-${result.cases.indexOf(each) + 1}`;
}

function caseLine(result: Result, each: CaseResult): Markup {
  const {status, name} = each;
  const overridden = result.overrides?.some(({item}) => item === name);
  return html`${statusMark(status)}
    <span class="name">${name}${caseTags(each)}${overridden && tag('overridden', 'warn')}</span>
    ${status !== 'passed' && html`<span class="verdict ${statusMarks[status].tone}">${statusLabels[status]}</span>`}
    ${status !== 'not-graded' && points(each)}`;
}

function foldedCase(result: Result, each: CaseResult): Markup {
  return html`<details class="row">
    <summary class="line">${caseLine(result, each)}</summary>
    <div class="body" id="${anchor(result, each)}">${detailsOf(each, 'brief')}</div>
  </details>`;
}

function failureCard(result: Result, [first, ...others]: readonly [CaseResult, ...CaseResult[]]): Markup {
  const alike = others.map((each) => foldedCase(result, each));
  // Hidden cases that are grouped together only share their silence.
  const likeness = first.hidden && first.cause === undefined ? 'Other hidden cases' : 'Failed for the same reason';
  return html`<article class="card" id="${anchor(result, first)}">
    <h3 class="line">${caseLine(result, first)}</h3>
    <div class="body">${detailsOf(first, 'full')}</div>
    ${others.length > 0 && html`<h4>${likeness}</h4>${alike}`}
  </article>`;
}

function withoutRun(result: Result, first: CaseResult): Markup {
  const {status} = first;
  const {message} = result.cases.find(({hidden}) => !hidden) ?? first;
  return html`<article class="card">
    <h2 class="line">
      ${statusMark(status)}<span class="name">${noVerdictTitle(status)}</span>
      <span class="verdict ${statusMarks[status].tone}">${statusLabels[status]}</span>
    </h2>
    <div class="body">
      <p class="message">${prose(message)}</p>${textBlock('Build output', result.buildOutput, 'full')}
    </div>
  </article>`;
}

function strip(result: Result): Markup {
  const links = result.cases.map((each) => {
    const {symbol, tone} = statusMarks[each.status];
    const title = `${each.name}: ${statusLabels[each.status]}`;
    // The failures come next on the page, so a keyboard need not step through every case to reach them.
    return html`<a class="mark ${tone}" href="#${anchor(result, each)}" title="${title}" tabindex="-1">${symbol}</a>`;
  });
  return html`<p class="strip" aria-hidden="true">${links}</p>`;
}

/** Failures that a finding explains are folded, and others shown once for each reason. The rest are only named. */
export function caseSections(result: Result): {failures: Content; passes: Content} {
  const [first] = result.cases;
  const neverRan = first && ['build-failed', 'missing', 'not-graded'].includes(first.status);
  if (neverRan && result.cases.every(({status}) => status === first.status)) {
    return {failures: withoutRun(result, first), passes: undefined};
  }
  const {passed, kept, charged, others} = sortCases(result);
  const failedCount = charged.length + others.length;
  const lines = (cases: readonly CaseResult[]) =>
    cases.map((each) => html`<li class="line" id="${anchor(result, each)}">${caseLine(result, each)}</li>`);
  const cards = failuresByCause(others).map((group) => failureCard(result, group));
  // On the instructor's page a hidden case is shown in full, since no finding may have it as its example.
  const keptInFull = kept.filter(({hidden, transcript}) => hidden && transcript !== '');
  const keptFold = html`<section><details class="card">
    <summary class="line">
      <span class="name"><b>${counted(kept.length, 'case')}</b> with a fault that is charged elsewhere</span>
      <span class="muted">points kept</span>
    </summary>
    <ul class="passes">${lines(kept.filter((each) => !keptInFull.includes(each)))}</ul>
    ${keptInFull.map((each) => foldedCase(result, each))}
  </details></section>`;
  return {
    failures: [
      failedCount > 0 &&
        html`${strip(result)}<section>
          <h2>${counted(failedCount, 'case')} did not pass <small>Typed input looks like <kbd>this</kbd></small></h2>
          ${charged.length > 0 && html`<div class="card">${charged.map((each) => foldedCase(result, each))}</div>`}${cards}
        </section>`,
      kept.length > 0 && keptFold,
    ],
    passes:
      passed.length > 0 &&
      html`<section><h2>${counted(passed.length, 'case')} passed</h2><ul class="card passes">${lines(passed)}</ul></section>`,
  };
}
