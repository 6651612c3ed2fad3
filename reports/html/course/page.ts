import {counted} from '../../../grader/phrasing.ts';
import {holdWords} from '../../holds.ts';
import {pointsText} from '../../labels.ts';
import {tag} from '../badges.ts';
import {page} from '../document.ts';
import {type Content, html, joined, type Markup, prose, relativeUrl} from '../markup.ts';
import {courseGrid, trend} from './grid.ts';
import {behindShare, type CourseRecord, mediansOf, type Worry, worryAbout} from './record.ts';

function worryText(worry: Worry, {assignments}: CourseRecord): string {
  if (worry.kind === 'behind') return `Falling behind: ${Math.round(worry.gap * 100)} points in 100 under the median`;
  const last = worry.lastHandedIn === undefined ? undefined : assignments[worry.lastHandedIn];
  if (!last) return 'Has handed in nothing';
  return worry.missed > 1 ? `Stopped handing in after ${last.name}` : `Missed the latest, after ${last.name}`;
}

const urgency = (worry: Worry): number => (worry.kind === 'stopped' ? worry.missed : worry.gap);

function worriesSection(course: CourseRecord, medians: readonly (number | undefined)[]): Markup {
  const rows = course.students
    .flatMap((student, index) => {
      const worry = worryAbout(student, medians);
      return worry ? [{student, index, worry}] : [];
    })
    .sort((first, second) => urgency(second.worry) - urgency(first.worry))
    .map(
      ({student, index, worry}) => html`<li class="row line">
        <span class="name">
          <a href="#student-${index + 1}">${student.name}</a><br><span class="muted">${worryText(worry, course)}</span>
        </span>
        ${trend(student, medians)}
      </li>`,
    );
  const rule = `Nobody missed the latest assignment, or was ${behindShare * 100} points in 100 under the median in their last two.`;
  return html`<section id="worries">
    <h2>Students to ask after <small>${rows.length > 0 && 'The dotted line is the median'}</small></h2>
    <ul class="card short-list">${rows.length > 0 ? rows : html`<li class="line muted">${rule}</li>`}</ul>
  </section>`;
}

function waitingSection({assignments, students}: CourseRecord): Markup {
  const rows = assignments.flatMap(({name}, index) => {
    const review = `\`cuegrade review\` on the folder ${name}`;
    const works = students.map((student) => ({student, ...student.works[index]}));
    const groups = [
      ...Object.entries(holdWords).map(([reason, {title, settle}]) => ({
        title,
        advice: settle(review),
        own: works.filter(({grade}) => grade?.holds?.some((hold) => hold.reason === reason)),
      })),
      {title: 'Not yet marked', advice: `Mark them with ${review}.`, own: works.filter(({grade}) => grade?.unmarked)},
      {
        title: 'Could not be graded',
        advice: "The assignment's report says why.",
        own: works.filter(({grade}) => grade?.status === 'not-graded'),
      },
    ];
    return groups
      .filter(({own}) => own.length > 0)
      .map(({title, advice, own}) => {
        const links = own.map(({student, page = ''}) => html`<a href="${relativeUrl(page)}">${student.name}</a>`);
        return html`<li class="row"><details>
          <summary class="line"><span class="name"><b>${name}:</b> ${title}</span>${tag(counted(own.length, 'student'), 'warn')}</summary>
          <div class="body"><p>${prose(advice)}</p><p class="people">${joined(links, ', ')}</p></div>
        </details></li>`;
      });
  });
  return html`<section id="held">
    <h2>Held or waiting <small>Left out of the sheet</small></h2>
    <ul class="card short-list">${rows.length > 0 ? rows : html`<li class="line muted">Every grade is final.</li>`}</ul>
  </section>`;
}

function figures({students, assignments, slipDays}: CourseRecord, medians: readonly (number | undefined)[]): Markup {
  const works = students.flatMap((each) => each.works);
  const latest = medians.at(-1);
  const all: [string, Content][] = [
    ['Students', students.length],
    ['Assignments', assignments.length],
    ['Latest median', latest !== undefined && `${pointsText(Math.round(latest * 100))}%`],
    ['Held', works.filter(({grade}) => grade?.status === 'held').length],
    ['Out of slip days', Boolean(slipDays) && students.filter(({slipDaysLeft}) => slipDaysLeft === 0).length],
  ];
  const shown = all.filter(([, value]) => value !== false);
  return html`<dl class="figures">${shown.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** The instructor's overview of a term. */
export function coursePage(course: CourseRecord): string {
  const medians = mediansOf(course);
  const remarks = course.remarks.map((remark) => html`<li class="row line">${remark}</li>`);
  const body = html`<nav class="banner wide">
      ${course.assignments.map(({name, page}) => html`<a href="${relativeUrl(page)}">${name}</a>`)}
      <span>Instructor's view: not for sending</span>
    </nav>
    <main class="wide">
      <header><div><p class="eyebrow">Course</p><h1>${course.name}</h1></div>${figures(course, medians)}</header>
      <div class="columns even">${worriesSection(course, medians)}${waitingSection(course)}</div>
      ${courseGrid(course, medians)}
      ${remarks.length > 0 && html`<section id="notices"><h2>Notices</h2><ul class="card">${remarks}</ul></section>`}
    </main>`;
  return page(`Course · ${course.name}`, body, 'static');
}
