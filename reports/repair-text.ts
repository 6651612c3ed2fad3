import {counted} from '../grader/phrasing.ts';
import {type Repair, type RepairChange, repairKinds} from '../grader/repair.ts';

export const placeOf = ({source, cell}: Pick<RepairChange, 'source' | 'cell'>): string =>
  cell ?? `${source.file}:${source.line}`;

export const adviceOn = ({kind}: RepairChange): string => `Look at ${repairKinds[kind]}.`;

const caseNoun = ({visibleOnly}: Repair): string => (visibleOnly ? 'visible case' : 'case');

export function repairTitle(repair: Repair): string {
  const {changes, fixes, failing, visibleOnly} = repair;
  const subject = changes.length === 1 ? 'One change repairs' : `${changes.length} changes repair`;
  if (fixes.length < failing.length) return `${subject} ${counted(fixes.length, caseNoun(repair))}`;
  return `${subject} ${visibleOnly ? 'the visible cases' : 'it'}`;
}

/** Says what was run, and claims no more than that. */
export function proofText(repair: Repair): string {
  const {changes, fixes, failing, hunted, visibleOnly} = repair;
  const noun = `failing ${caseNoun(repair)}`;
  const which =
    fixes.length < failing.length
      ? `${fixes.length} of the ${failing.length} ${noun}s pass`
      : fixes.length === 1
        ? `the ${noun} passes`
        : `${fixes.length === 2 ? 'both' : `all ${fixes.length}`} ${noun}s pass`;
  const made = changes.length === 1 ? 'this change' : 'these changes';
  return [
    `The program was built and run with ${made}: ${which}, and no other ${visibleOnly ? 'visible case ' : ''}breaks.`,
    hunted && `It also agreed with the reference on ${counted(hunted, 'input')}.`,
    visibleOnly
      ? 'Hidden cases were not tried, and may still fail.'
      : !hunted && 'It was tried on nothing but the cases.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function noRepairText({tried}: Repair): string {
  return `${counted(tried, 'small change')} ${tried === 1 ? 'was' : 'were'} tried, and none is a repair. The fault may need more than a few small edits.`;
}

export function partialText(repair: Repair): string {
  const {partial, failing} = repair;
  const subject = partial?.changes.length === 1 ? 'This change was run, and makes' : 'These changes were run, and make';
  return `${subject} ${partial?.fixes.length} of the ${failing.length} failing ${caseNoun(repair)}s pass, but not the rest:`;
}

export const guessTitle = 'Only a guess, which nothing proves:';

/** The lines of a patch that a person reads. */
export function patchLines(patch: string): string[] {
  return patch.replaceAll('\r\n', '\n').replaceAll('\ufeff', '').trimEnd().split('\n');
}
