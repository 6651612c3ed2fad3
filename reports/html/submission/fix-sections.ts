import {capitalized, counted, quoteInput} from '../../../grader/phrasing.ts';
import type {Result} from '../../../grader/result.ts';
import {type Fix, markingRule, type OtherLoss, whatToFix} from '../../fixes.ts';
import {openAdvice} from '../../open-findings.ts';
import {type Content, html, type Markup, prose} from '../markup.ts';
import {type DetailLevel, failureDetails, textBlock} from './failure.ts';
import {comparedPictures} from './pictures.ts';
import type {SourceListing} from './source-listing.ts';

const fixesOpen = 5;

/** One finding's sentence and example. */
export function fixDetails({finding, dialog, pictures, hint}: Fix, detail: DetailLevel): Markup {
  const {message, example} = finding;
  const typed = example.input === undefined ? '' : quoteInput(example.input);
  const remark = !message.includes(typed) && html`<p class="muted">Just typed: ${prose(typed)}</p>`;
  if (dialog) return html`${failureDetails({...dialog, hint}, detail, remark)}`;
  return html`<p class="message">${prose(message)}</p>${remark}${comparedPictures(pictures, detail)}
    ${textBlock('Expected', example.expected, detail)}${textBlock('Actual', example.actual, detail)}
    ${hint && html`<p class="hint"><b>Hint</b> ${prose(hint)}</p>`}`;
}

function sourceLine({lead, place, text}: NonNullable<Fix['line']>, anchor?: string): Markup {
  return html`<p class="source-line">
    ${lead} ${anchor ? html`<a href="#${anchor}">${place}</a>` : place}${text ? html`: <code>${text}</code>` : '.'}
  </p>`;
}

function fixCard(fix: Fix, index: number, listing?: SourceListing): Markup {
  const {kind, cause, example, source, cases, charged, open} = fix.finding;
  const tone = kind === 'wording' || open ? 'warn' : 'bad';
  const anchor = source && listing?.anchorOf(source.file, source.line);
  const reach = `It shows in ${counted(cases.length, 'case')}, and costs points in ${charged.length || 'none'}.`;
  return html`<details class="card"${index < fixesOpen && html` open`}>
    <summary class="line">
      <span class="mark ${tone}">${index + 1}</span><b class="name">${prose(capitalized(cause))}</b>
      <span class="verdict ${tone}">${fix.verdict}</span>
    </summary>
    <div class="body">
      ${fixDetails(fix, index < fixesOpen ? 'full' : 'brief')}
      ${open && html`<p class="hint">${openAdvice}</p>`}
      ${fix.line && sourceLine(fix.line, anchor)}
      <p class="muted">From “${example.case}”. ${reach}</p>
    </div>
  </details>`;
}

function lossCard(
  {title, verdict, message, lines: [first]}: OtherLoss,
  index: number,
  listing?: SourceListing,
): Markup {
  const place =
    first && sourceLine({lead: 'See', place: `${first.file}:${first.line}`}, listing?.anchorOf(first.file, first.line));
  return html`<details class="card"${index < fixesOpen && html` open`}>
    <summary class="line">
      <span class="mark bad">${index + 1}</span><b class="name">${capitalized(title)}</b>
      <span class="verdict bad">${verdict}</span>
    </summary>
    <div class="body"><p class="message">${prose(message)}</p>${place}</div>
  </details>`;
}

export function fixesSection(result: Result, listing?: SourceListing): Content {
  const fixes = whatToFix(result);
  if (fixes.length === 0) return undefined;
  const rule = markingRule(result);
  return html`<section id="fixes">
    <h2>What to fix <small>Most costly first. Typed input looks like <kbd>this</kbd></small></h2>
    ${rule && html`<p class="rule muted">${rule}</p>`}${fixes.map((fix, index) => ('finding' in fix ? fixCard(fix, index, listing) : lossCard(fix, index, listing)))}
  </section>`;
}
