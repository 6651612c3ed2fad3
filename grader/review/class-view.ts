import {legible} from '../../reports/visible.ts';
import {hasDispute} from '../publish/decisions/disputes.ts';
import {confirmationKey, type ExplainedHold, holdsOn, isConfirmable} from '../publish/decisions/holds.ts';
import {rulingsById} from '../publish/decisions/rulings.ts';
import {commentsOn} from '../score/marks/comments.ts';
import {isDisputed} from '../score/marks/marking.ts';
import type {Enrolled, GradedFolder} from './graded-folder.ts';
import {type HeldStudent, isRulingDisputed, questionsIn} from './questions.ts';
import {versioned} from './versioned.ts';
import type {ClassView, HoldView, MarkingProgress} from './views.ts';

export function shownName({name, number}: Enrolled, hidesNames: boolean): string {
  return hidesNames ? `Student ${number}` : legible(name);
}

function aliasesOf({identity: {students = [], members = []}}: Enrolled): string {
  const listed = members.flatMap(({names: [name], ids}) => [name, ...ids]);
  return [...students.flatMap(({name, id, email}) => [name, id, email]), ...listed].join(' ');
}

/** What the page shows of the holds that a marker can lift. */
export function holdViews(holds: readonly ExplainedHold[], hide: (text: string) => string = String): HoldView[] {
  return holds.filter(isConfirmable).map((hold) => {
    const {reason, message, decision} = hold;
    const groups: Partial<Record<typeof reason, string>> = {
      'item-changed': `${decision?.kind} ${decision?.item}`,
      'marks-damaged': reason,
    };
    const share = reason === 'item-changed' && decision?.worth === undefined ? decision?.share : undefined;
    return {key: confirmationKey(hold), reason, message: legible(hide(message)), group: groups[reason], share};
  });
}

function unmarkedItems({identity: {submission}, manualItems}: Enrolled, folder: GradedFolder): string[] {
  const {marking, overrides} = folder.adjustments;
  const overridden = overrides.bySubmission.get(submission)?.map(({item}) => item.name) ?? [];
  if (overridden.includes('total')) return [];
  return manualItems.filter(
    (item) => !overridden.includes(item) && !marking.get('mark', item, submission)?.[0].change.value,
  );
}

function progressOf({student, holds}: HeldStudent, folder: GradedFolder): MarkingProgress {
  const {marking, overrides} = folder.adjustments;
  const {submission, findings, hasScore} = student.dossier;
  const reusables = commentsOn(submission, marking).map(({reusable = ''}) => marking.get('reusable', reusable));
  const isInDispute =
    hasDispute(submission, marking) ||
    reusables.some((versions) => versions && isDisputed(versions)) ||
    findings.some(({id}) => isRulingDisputed(id, folder));
  if (isInDispute) return 'disputed';
  if (holds.some(isConfirmable)) return 'changed';
  if (!hasScore)
    return overrides.bySubmission.get(submission)?.some(({item}) => item.kind === 'total') ? 'done' : 'no score';
  if (unmarkedItems(student, folder).length > 0) return 'unmarked';
  return holds.length > 0 ? 'held' : 'done';
}

export function classView(folder: GradedFolder, hidesNames: boolean): ClassView {
  const {marking} = folder.adjustments;
  const rulings = rulingsById(folder.adjustments);
  const everyone = [...folder.students.values()];
  if (hidesNames) everyone.sort((first, second) => first.number - second.number);
  const uses = new Map<string | undefined, number>();
  for (const {identity} of everyone) {
    const keys = new Set(commentsOn(identity.submission, marking).map(({reusable}) => reusable));
    for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  const held = everyone.map((student) => ({student, holds: holdsOn(student.dossier, folder.adjustments, rulings)}));
  const students = held
    .filter(({student}) => student.isInScope)
    .map(({student, holds}) => ({
      id: student.id,
      name: shownName(student, hidesNames),
      aliases: hidesNames ? '' : aliasesOf(student),
      progress: progressOf({student, holds}, folder),
      digest: student.dossier.files,
      holds: holdViews(holds, () => ''),
      unmarked: unmarkedItems(student, folder),
    }));
  const reusables = marking
    .all('reusable')
    .filter(([{change}]) => change.value)
    .map((versions) => {
      const {key} = versions[0].change;
      return {key, uses: uses.get(key) ?? 0, ...versioned(versions, ({change}) => change.value)};
    });
  reusables.sort((first, second) => second.uses - first.uses);
  const questions = questionsIn(held, folder, rulings, hidesNames);
  return {revision: folder.revision, suite: folder.suite, students, reusables, questions};
}
