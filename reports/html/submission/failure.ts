import type {CaseResult, Position} from '../../../grader/result.ts';
import {parseTranscript} from '../../../grader/suite/transcript.ts';
import type {DiffSize} from '../../line-diff.ts';
import {statusMark} from '../badges.ts';
import {type Content, html, type Markup, prose, shortened} from '../markup.ts';
import {comparedPictures} from './pictures.ts';
import {sideBySide} from './side-by-side.ts';

export type DetailLevel = 'full' | 'brief';

const diffSizes: Readonly<Record<DetailLevel, DiffSize>> = {full: {before: 8, after: 12}, brief: {before: 3, after: 4}};
const briefBlockCharacters = 1500;

/** A browser drops a line break that comes first in `pre`, but not one in `samp`. */
function pane(label: string, content: Content): Markup {
  return html`<figure><figcaption>${label}</figcaption><pre tabindex="0"><samp>${content}</samp></pre></figure>`;
}

/** Text as a program printed or read it; nothing if it is blank. */
export function textBlock(label: string, text: string | undefined, detail: DetailLevel): Content {
  if (!text?.trim()) return undefined;
  const shown = shortened(text);
  const isCut = detail === 'brief' && shown.length > briefBlockCharacters;
  return pane(label, isCut ? `${shown.slice(0, briefBlockCharacters).replace(/[\ud800-\udbff]$/, '')}\n…` : shown);
}

function dialog(transcript: string): Content {
  return parseTranscript(transcript).map(({kind, text}) =>
    kind === 'input' ? [html`<kbd>${shortened(text)}</kbd>`, '\n'] : shortened(text),
  );
}

function terminal(side: 'expected' | 'actual', transcript: string, difference: Position | undefined): Markup {
  const label = side === 'expected' ? 'Expected' : 'Actual';
  if (!difference) return pane(label, dialog(transcript));
  const lines = transcript.split(/(?<=\n)/);
  const part = (start: number, end?: number): Content => dialog(lines.slice(start, end).join(''));
  const {line} = difference;
  return pane(label, [part(0, line - 1), html`<span class="${side}">${part(line - 1, line)}</span>`, part(line)]);
}

function wholeTranscripts({expected, transcript, difference}: CaseResult): Content {
  if (expected === undefined && transcript === '') return undefined;
  return html`<details class="whole">
    <summary>The whole run</summary>
    <div class="panes">
      ${expected !== undefined && terminal('expected', expected, difference?.expected)}
      ${terminal('actual', transcript, difference?.actual)}
    </div>
  </details>`;
}

function factList({facts = []}: CaseResult): Content {
  if (facts.length < 2) return undefined;
  const items = facts.map(
    ({label, right}) =>
      html`<li class="line">${statusMark(right ? 'passed' : 'wrong')}<span>${prose(label)}</span></li>`,
  );
  return html`<figure class="facts"><figcaption>The facts of this case</figcaption><ul>${items}</ul></figure>`;
}

/** Why one case failed: the sentence, the dialog, and whatever else the run left. */
export function failureDetails(result: CaseResult, detail: DetailLevel, remark?: Content): Markup {
  const {message, stdin, stderr, hint} = result;
  return html`
    <p class="message">${prose(message)}</p>${remark}
    ${comparedPictures(result.pictures, detail)}
    ${textBlock('Input', stdin, detail)}
    ${sideBySide(result, diffSizes[detail])}
    ${factList(result)}
    ${textBlock('Error output', stderr, detail)}
    ${hint ? html`<p class="hint"><b>Hint</b> ${prose(hint.trim())}</p>` : undefined}
    ${detail === 'full' && wholeTranscripts(result)}`;
}
