import {legible} from '../../reports/visible.ts';
import type {ExplainedHold} from '../publish/decisions/holds.ts';
import type {Example} from '../result.ts';
import type {Rulings} from '../score/charges.ts';
import {isDisputed} from '../score/marks/marking.ts';
import {sum} from '../score/totals.ts';
import type {Enrolled, GradedFolder} from './graded-folder.ts';
import {nameHider} from './hide-names.ts';
import {versioned} from './versioned.ts';
import type {Excerpt, QuestionView} from './views.ts';

export interface HeldStudent {
  readonly student: Enrolled;
  readonly holds: readonly ExplainedHold[];
}

/** Whether markers disagree on a finding, and no file has the last word on it. */
export function isRulingDisputed(id: string, {adjustments: {marking, rulings}}: GradedFolder): boolean {
  const versions = marking.get('ruling', id);
  return versions !== undefined && isDisputed(versions) && !rulings.some(({finding}) => finding === id);
}

/** Each finding that needs a ruling, once, with the most points at stake first. */
export function questionsIn(
  everyone: readonly HeldStudent[],
  folder: GradedFolder,
  rulings: Rulings,
  hidesNames: boolean,
): QuestionView[] {
  const asked = new Map<string, {student: Enrolled; cost: number; former?: ExplainedHold['former']}[]>();
  for (const {student, holds} of everyone) {
    for (const {id, cost} of student.dossier.findings) {
      const hold = holds.find(({subject}) => subject === id);
      if (!hold && !isRulingDisputed(id, folder)) continue;
      if (!asked.has(id)) asked.set(id, []);
      asked.get(id)?.push({student, cost, former: hold?.former});
    }
  }
  const questions = [...asked].flatMap(([id, holders]): QuestionView[] => {
    const sample = folder.findings.get(id);
    if (!sample || !holders.some(({student}) => student.isInScope)) return [];
    const {finding, student} = sample;
    const shown = (owner: Enrolled, text = ''): string => legible(hidesNames ? nameHider(owner.identity)(text) : text);
    const excerpt = (owner: Enrolled, {case: name, expected, actual}: Example): Excerpt => ({
      case: name,
      expected: legible(expected ?? ''),
      actual: shown(owner, actual),
    });
    const {former, student: formerOwner = student} = holders.find((each) => each.former) ?? {};
    const ruled = former && rulings.get(former.id);
    return [
      {
        id,
        message: shown(student, finding.message),
        kind: finding.kind,
        isOpen: finding.open === true,
        example: excerpt(student, finding.example),
        studentId: student.isInScope ? student.id : undefined,
        students: holders.length,
        points: sum(holders.map(({cost}) => cost)),
        ruling: versioned(folder.adjustments.marking.get('ruling', id), ({change}) => change.value),
        former: former && ruled && {ruling: ruled, example: excerpt(formerOwner, former.example)},
      },
    ];
  });
  return questions.sort((a, b) => b.points - a.points || b.students - a.students || (a.id < b.id ? -1 : 1));
}
