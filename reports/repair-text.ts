import {counted} from '../grader/phrasing.ts';
import {type Change, type Repair, repairKinds} from '../grader/repair.ts';

export const placeOf = ({source, cell}: Pick<Change, 'source' | 'cell'>): string =>
  cell ?? `${source.file}:${source.line}`;

export const adviceOn = ({kind}: Change): string => `Look at ${repairKinds[kind]}.`;

export function repairTitle({changes}: Repair): string {
  return changes.length === 1 ? 'One change repairs it' : `${changes.length} changes repair it`;
}

/** What was run, and so all that is claimed. */
export function proofText({changes, fixes, failing, hunted}: Repair): string {
  const which =
    fixes.length < failing.length
      ? `${fixes.length} of the ${failing.length} failing cases pass`
      : fixes.length === 1
        ? 'the failing case passes'
        : `${fixes.length === 2 ? 'both' : `all ${fixes.length}`} failing cases pass`;
  const ran = `The program was built and run with ${changes.length === 1 ? 'this change' : 'these changes'}: ${which}, and no other breaks.`;
  return `${ran} ${hunted ? `It also agreed with the reference on ${counted(hunted, 'input')}.` : 'It was tried on nothing but the cases.'}`;
}

export function noRepairText({tried}: Repair): string {
  return `${counted(tried, 'small change')} ${tried === 1 ? 'was' : 'were'} tried, and none is a repair. The fault may need more than a few small edits.`;
}

export function partialText({partial, failing}: Repair): string {
  const subject = partial?.changes.length === 1 ? 'This change was run, and makes' : 'These changes were run, and make';
  return `${subject} ${partial?.fixes.length} of the ${failing.length} failing cases pass, but not the rest:`;
}

export const guessTitle = 'Only a guess, which nothing proves:';

/** The lines of a patch that a person reads. */
export function patchLines(patch: string): string[] {
  return patch.replaceAll('\r\n', '\n').replaceAll('\ufeff', '').trimEnd().split('\n');
}
