import {pointsText} from '../../../reports/labels.ts';
import {digestOfValue} from '../../class/digest.ts';
import type {FormerFinding} from '../../class/saved/history.ts';
import type {Hold, HoldReason} from '../../result.ts';
import type {Rulings} from '../../score/charges.ts';
import {everyOpenFinding} from '../../score/charges.ts';
import type {Adjustments} from './adjustments.ts';
import {type Decision, type Dossier, decisionsOn} from './decisions.ts';

export interface ExplainedHold extends Hold {
  readonly decision?: Decision;
  readonly former?: FormerFinding;
}

/** The reasons that a marker can lift by confirming. The others are settled by a ruling or a time. */
const confirmable: readonly HoldReason[] = ['files-changed', 'item-changed', 'marks-damaged', 'suspect'];

export const isConfirmable = ({reason}: Hold): boolean => confirmable.includes(reason);

/** The key of the entry by which a marker says that the score stands in spite of this hold. */
export const confirmationKey = ({reason, subject}: Hold): string => digestOfValue([reason, subject]);

function changesUnder(decision: Decision, files: string): ExplainedHold[] {
  const {key, title, worth, basis} = decision;
  const holds: ExplainedHold[] = [];
  if (basis.files !== files) {
    holds.push({reason: 'files-changed', subject: key, message: `${title} was given for earlier files.`, decision});
  }
  if (basis.worth !== undefined && pointsText(basis.worth) !== pointsText(worth ?? -1)) {
    const message =
      worth === undefined
        ? `${title} is for an item that the suite no longer has.`
        : `${title} was out of ${pointsText(basis.worth)}, and the item is now worth ${pointsText(worth)}.`;
    holds.push({reason: 'item-changed', subject: `${key} ${worth}`, message, decision});
  }
  return holds;
}

/** Marks and comments go by a submission's name, so those of an earlier name count for nothing. */
function leftBehind(dossier: Dossier, adjustments: Adjustments): Hold[] {
  return (adjustments.formerNames.get(dossier.submission) ?? [])
    .flatMap((submission) => decisionsOn({...dossier, submission}, adjustments))
    .filter(({kind}) => kind === 'mark' || kind === 'comment')
    .map(({key, title}) => {
      const message = `${title} was given for an earlier submission of another name, and does not count for this one.`;
      return {reason: 'files-changed', subject: key, message};
    });
}

function damageTo({submission, history}: Dossier, {marking, damaged}: Adjustments): Hold[] {
  const own = damaged.filter(({concerns}) => concerns(submission));
  const lost = (history?.entries ?? []).filter(
    (id) => !marking.entries.has(id) && !own.some(({text}) => text.includes(id)),
  );
  const reason = 'marks-damaged';
  return [
    ...own.map(({text, place}): Hold => {
      return {reason, subject: digestOfValue(text), message: `A mark or comment is damaged, in ${place}.`};
    }),
    ...lost.map((subject): Hold => {
      return {reason, subject, message: 'A mark, comment or ruling that counted before is no longer in marks/.'};
    }),
  ];
}

function questionsOn(dossier: Dossier, {marking, overrides}: Adjustments, rulings: Rulings): ExplainedHold[] {
  const overridden = overrides.bySubmission.get(dossier.submission)?.map(({item}) => item.name) ?? [];
  return dossier.findings.flatMap(({id: subject, kind, cause, open, charged}): ExplainedHold[] => {
    const isOverridden = charged.length > 0 && charged.every((name) => overridden.includes(name));
    if (rulings.has(subject) || isOverridden) return [];
    const former = dossier.history?.formerFindings.find(({id, heirs}) => {
      const changesNothing = !open && rulings.get(id) === (kind === 'wording' ? 'wording' : 'behaviour');
      return rulings.has(id) && heirs.includes(subject) && !changesNothing;
    });
    // A marker's entry with no ruling in it means that the finding stands as it was judged.
    if (former && !marking.get('ruling', subject)) {
      const message = `Finding ${subject} (${cause}) has taken the place of ${former.id}, which was ruled ${rulings.get(former.id)}.`;
      return [{reason: 'former-ruling', subject, message, former}];
    }
    if (!open || rulings.has(everyOpenFinding)) return [];
    return [{reason: 'open-finding', subject, message: `Finding ${subject} needs a ruling: ${cause}.`}];
  });
}

function timeHolds({submission, earlierAttempt}: Dossier, {late}: Adjustments): Hold[] {
  const {needsTime, slipDaysWaitFor: earlier} = late?.timingOf(submission, earlierAttempt) ?? {};
  if (needsTime) return [{reason: 'time', subject: '', message: 'It is not known how late it was.'}];
  if (earlier === undefined) return [];
  return [{reason: 'slip-days', subject: earlier, message: `Its slip days depend on how late ${earlier} was.`}];
}

/** Why a submission's score is not final, less what a marker has confirmed for these same files. */
export function holdsOn(dossier: Dossier, adjustments: Adjustments, rulings: Rulings): ExplainedHold[] {
  const {submission, files} = dossier;
  const decisions = decisionsOn(dossier, adjustments);
  const overridden = decisions.flatMap(({kind, item, worth}) =>
    kind === 'override' && worth !== undefined ? item : [],
  );
  const isTotalSet = overridden.includes('total');
  if (!dossier.hasScore && !isTotalSet) return [];
  // A decision that an override has replaced no longer affects the score, so it holds nobody.
  const counting = decisions.filter(({kind, item}) =>
    isTotalSet ? kind === 'override' && item === 'total' : kind !== 'mark' || !overridden.includes(item),
  );
  const others = isTotalSet
    ? []
    : [
        ...dossier.holds,
        ...leftBehind(dossier, adjustments),
        ...damageTo(dossier, adjustments),
        ...questionsOn(dossier, adjustments, rulings),
        ...timeHolds(dossier, adjustments),
      ];
  return [...counting.flatMap((each) => changesUnder(each, files)), ...others].filter((hold) => {
    if (!isConfirmable(hold)) return true;
    const versions = adjustments.marking.get('confirmation', confirmationKey(hold), submission);
    return !versions?.some(({change}) => change.value && change.files === files);
  });
}
