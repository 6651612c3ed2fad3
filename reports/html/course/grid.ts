import {counted} from '../../../grader/phrasing.ts';
import {holdWords} from '../../holds.ts';
import {pointsText} from '../../labels.ts';
import {tag} from '../badges.ts';
import {type Content, html, type Markup, relativeUrl} from '../markup.ts';
import {type CourseRecord, type CourseStudent, isMissed, shareOf, type Work} from './record.ts';

const box = {width: 96, height: 26, margin: 3};
const mostPips = 7;

/** A student's shares over the term, against the median. A missed assignment is a mark on the floor. */
export function trend({works}: CourseStudent, medians: readonly (number | undefined)[]): Markup {
  const x = (index: number) =>
    Math.round(box.margin + (index * (box.width - 2 * box.margin)) / (works.length - 1 || 1));
  const y = (share: number) => Math.round(box.height - box.margin - Math.min(share, 1) * (box.height - 2 * box.margin));
  const line = (shares: readonly (number | undefined)[]): string =>
    shares.flatMap((share, index) => (share === undefined ? [] : `${x(index)},${y(share)}`)).join(' ');
  const dots = works.map((work, index) => {
    const share = shareOf(work);
    if (isMissed(work)) return html`<rect class="gap" x="${x(index) - 3}" y="${y(0)}" width="6" height="2"/>`;
    return share !== undefined && html`<circle cx="${x(index)}" cy="${y(share)}" r="2"/>`;
  });
  return html`<svg class="trend" viewBox="0 0 ${box.width} ${box.height}" aria-hidden="true">
    <polyline class="median" points="${line(medians)}"/><polyline points="${line(works.map(shareOf))}"/>${dots}
  </svg>`;
}

function pips(full: number, empty = 0): Markup {
  const text = full + empty > mostPips ? `${full}●` : '●'.repeat(full) + '○'.repeat(empty);
  return html`<span class="pips">${text}</span>`;
}

function shade(share: number): string {
  return share >= 1 ? 'full' : share >= 0.8 ? 'high' : share >= 0.6 ? 'middling' : 'low';
}

function cell(work: Work): Markup {
  const {grade, page = '', isExcused} = work;
  if (!grade) return html`<td class="blank">${isExcused ? 'excused' : '–'}</td>`;
  const {status, score, max, lateness, holds = []} = grade;
  const link = (text: Content) => html`<a href="${relativeUrl(page)}">${text}</a>`;
  if (status === 'missing') return html`<td class="blank">${link('nothing')}</td>`;
  const spent = lateness?.slipDays?.spent ?? 0;
  const lost = Math.round((lateness?.share ?? 0) * 100);
  const late = html`${spent > 0 && html` ${pips(spent)}`}${lost > 0 && html` <span class="late">−${lost}%</span>`}`;
  if (status === 'graded') {
    return html`<td class="${shade(max > 0 ? (score ?? 0) / max : 1)}">${link(pointsText(score ?? 0))}${late}</td>`;
  }
  const why = [...new Set(holds.map(({reason}) => holdWords[reason].title))].join('. ');
  return html`<td class="waiting" title="${why}">${link(status.replace('-', ' '))}${late}</td>`;
}

/** Students by assignments. */
export function courseGrid(course: CourseRecord, medians: readonly (number | undefined)[]): Markup {
  const {assignments, students, slipDays} = course;
  const heads = assignments.map(({name, due, page}, index) => {
    const max = students.find(({works}) => works[index]?.grade)?.works[index]?.grade?.max;
    return html`<th scope="col">
      <a href="${relativeUrl(page)}">${name}</a><small>${due}</small><small>${max !== undefined && `out of ${pointsText(max)}`}</small>
    </th>`;
  });
  const rows = students.map((student, index) => {
    const {name, id, extraDays, slipDaysLeft: left = 0, works} = student;
    const slip =
      slipDays !== undefined && html`<td>${left} ${slipDays <= mostPips && pips(left, slipDays - left)}</td>`;
    return html`<tr id="student-${index + 1}">
      <th scope="row">${name}${id !== name && html` <small>${id}</small>`}${extraDays > 0 && tag(`+${counted(extraDays, 'day')}`)}</th>
      ${works.map(cell)}${slip}<td>${trend(student, medians)}</td>
    </tr>`;
  });
  const legend = slipDays ? '● is a slip day, and −10% a late deduction' : '−10% is a late deduction';
  return html`<section id="students">
    <h2>Students <small>Shaded at 100%, 80% and 60%. ${legend}, which the score already counts</small></h2>
    <div class="card scroller"><table class="course">
      <thead><tr>
        <th scope="col">Student</th>${heads}${slipDays !== undefined && html`<th scope="col">Slip days left</th>`}<th scope="col">Trend</th>
      </tr></thead>
      <tbody>${rows}</tbody>
    </table></div>
  </section>`;
}
