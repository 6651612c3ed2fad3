import type {FormerFinding} from '../../class/saved/history.ts';
import type {Graded, SavedResult} from '../../class/saved/store.ts';
import type {Finding} from '../../result.ts';
import type {Rulings} from '../../score/charges.ts';
import {scoreOf} from '../../score/score.ts';

// A finding's id changes when cuegrade or the suite does. Its ruling then follows it, or is asked for again.

const linesIn = (text = ''): string[] => text.split('\n').flatMap((line) => line.trim() || []);

/** One excerpt may have been cut longer than the other. */
function isSameExcerpt(first: string | undefined, second: string | undefined): boolean {
  const [shorter = [], longer = []] = [linesIn(first), linesIn(second)].sort((a, b) => a.length - b.length);
  return shorter.length > 0 ? shorter.every((line) => longer.includes(line)) : longer.length === 0;
}

const sharesCase = (old: Finding, now: Finding): boolean => now.cases.some((name) => old.cases.includes(name));

/** Whether their examples have a line in common, on either side. */
function sharesLine({example: before}: Finding, {example: after}: Finding): boolean {
  return (['expected', 'actual'] as const).some((side) =>
    linesIn(before[side]).some((line) => linesIn(after[side]).includes(line)),
  );
}

function isSameMistake(old: Finding, now: Finding): boolean {
  if (now.cases.length !== old.cases.length || !now.cases.every((name) => old.cases.includes(name))) return false;
  const [before, after] = [old.example, now.example];
  if (!before.expected && !before.actual) return !after.expected && !after.actual && old.kind === now.kind;
  return isSameExcerpt(before.expected, after.expected) && isSameExcerpt(before.actual, after.actual);
}

/** The ruled findings that `earlier` had and `graded` lacks, with those that earlier runs lost. */
export function formerFindingsOf(graded: Graded, earlier: Graded, rulings: Rulings): FormerFinding[] {
  // A ruling follows a finding only within the same files. A resubmission's findings are new mistakes.
  if (rulings.size === 0 || earlier.keys.submission !== graded.keys.submission) return [];
  const remembered = (earlier.history?.formerFindings ?? []).filter(({id}) => rulings.has(id));
  if (earlier.faults === graded.faults) return remembered;
  const [before = [], now = []] = [scoreOf(earlier).findings, scoreOf(graded).findings];
  const gone = before.filter(({id}) => !now.some((each) => each.id === id));
  const fresh = now.filter(({id}) => !before.some((each) => each.id === id));
  function heirsOf(old: Finding): Finding[] {
    const near = fresh.filter((heir) => sharesCase(old, heir));
    // A new finding about the lines of another old finding replaces that one, and not this one, unless it matches both.
    const own = near.filter((heir) => sharesLine(old, heir) || !gone.some((other) => sharesLine(other, heir)));
    return own.length > 0 ? own : near;
  }
  const lost = gone
    .filter(({id}) => rulings.has(id))
    .map((old): FormerFinding => {
      const [twin, ...rivals] = heirsOf(old).filter((heir) => isSameMistake(old, heir));
      const isSure = twin && rivals.length === 0 && !gone.some((other) => other !== old && isSameMistake(other, twin));
      const {id, cause, example} = old;
      return {id, cause, example, heirs: heirsOf(old).map((heir) => heir.id), ...(isSure && {twin: twin.id})};
    });
  // A replacement that nobody has ruled on may get a new id in its turn. The question then moves to the newest id.
  const passedOn = remembered.map((former) => {
    const next = gone.filter(({id}) => former.heirs.includes(id)).flatMap(heirsOf);
    return {...former, heirs: [...new Set([...former.heirs, ...next.map(({id}) => id)])]};
  });
  return [...passedOn.filter(({id}) => !now.some((each) => each.id === id)), ...lost].filter(
    ({heirs}) => heirs.length > 0,
  );
}

/**
 * The findings that are plainly the same under a new id: all who had the old one have the new one, with the same
 * example, and nobody else has it but those whose files are new.
 */
export function findingsToCarry(everyone: Iterable<SavedResult>): [from: string, to: string][] {
  const twins = new Map<string, (string | undefined)[]>();
  const inheritors = new Map<string, string[][]>();
  for (const saved of everyone) {
    const former = saved.history?.formerFindings ?? [];
    for (const {id, twin} of former) twins.set(id, [...(twins.get(id) ?? []), twin]);
    const hadSameFiles = saved.before?.keys.submission === saved.keys.submission;
    for (const {id} of scoreOf(saved).findings ?? []) {
      // A ruling stays with its old id for as long as any student has that finding.
      twins.set(id, [undefined]);
      const from = former.flatMap((each) => (each.twin === id ? each.id : []));
      if (hadSameFiles || from.length > 0) inheritors.set(id, [...(inheritors.get(id) ?? []), from]);
    }
  }
  return [...twins].flatMap(([from, [to, ...others]]): [string, string][] => {
    const isSure =
      to && others.every((each) => each === to) && inheritors.get(to)?.every((each) => each.includes(from));
    return isSure ? [[from, to]] : [];
  });
}
