import type {Edit} from '../../languages/repair/edit.ts';
import {field} from '../../languages/syntax.ts';
import type {SourceLine} from '../../result.ts';
import {withParsed} from '../../source/parse.ts';
import type {Case} from '../../suite/model.ts';
import {cluesFrom, givenText} from './clues.ts';
import type {Mark} from './contrast.ts';
import {allEdits} from './edits/all-edits.ts';
import type {Screen} from './screen.ts';
import {keyOfLine, spectrumOf, statementLines, suspicionOf} from './spectrum.ts';
import {buildsOnGuess, failingIn, type RepairStep, type Version} from './version.ts';
import type {Workbench} from './workbench.ts';

/** What to try on one version of the program. */
export interface Plan {
  /** The edits to try, the likeliest first. */
  readonly steps: RepairStep[];
  /** The failing cases that may tell whether a step helps, the cheapest first. */
  targetsOf(step: RepairStep): readonly Case[];
  /** The lines that may be at fault, the likeliest first. */
  readonly suspects: readonly SourceLine[];
}

/** What is added to the cost of an edit on the least suspect of the lines that a failing case reaches. */
const costOfDoubt = 2.5;
/** The cost of an edit like one already made, which is low since students copy their own mistakes. */
const costOfRepeat = 0.7;
/** Edits that can matter although no failing run reaches their line. */
const structural = /^(block|branch|order|import|syntax|missing|extra|empty)$/;

const isSameChange = (one: Edit, other: Edit): boolean =>
  one.kind === other.kind && one.text === other.text && one.end - one.start === other.end - other.start;

/** Failing cases that end by themselves come first, and of those the ones that go wrong soonest. */
function cheapestFirst(version: Version): Case[] {
  const expense = (each: Case): number => {
    const {distance, parting} = version.marks.get(each) as Mark;
    return (distance >= 1 ? 1e6 : 0) + Math.min(parting.turn, 1000) * 20 + givenText(each).length;
  };
  return failingIn(version).sort((a, b) => expense(a) - expense(b));
}

/** `hints` are lines that are known to bear on a failure, such as the one that printed the wrong text. */
export async function planFor(
  bench: Workbench,
  version: Version,
  hints: readonly SourceLine[],
  screen?: Screen,
): Promise<Plan> {
  const failing = cheapestFirst(version);
  const marks = failing.map((each) => version.marks.get(each) as Mark);
  const broken = marks.find((each) => each.broken)?.broken?.slice(0, 2);
  const spectrum = broken ? {failing: new Map(), passing: []} : await spectrumOf(bench, version, failing, screen);
  const crashes = marks.flatMap(({ending}) =>
    ending.kind === 'exception' && ending.file && ending.line ? [{file: ending.file, line: ending.line}] : [],
  );
  const pointers = broken ?? [...crashes, ...hints];
  const reached = [...new Set([...spectrum.failing.values()].flatMap((each) => [...each]))];
  const highest = Math.max(0, ...reached.map((key) => suspicionOf(spectrum, key)));
  const forbidden = bench.source.spec.rubric.flatMap(({rule}) =>
    rule.kind === 'forbids-calls' ? rule.names.flatMap((name) => /(\w+)\W*$/.exec(name)?.[1] ?? []) : [],
  );
  const clues = cluesFrom(bench, version, failing);
  // A compiled bundle holds only changes to a function's body. Each of the others takes a whole build.
  const {bundle, terminator, effort} = bench.repairs;
  const costOfOwnBuild = bundle && terminator ? Math.log10(effort.runsPerBuild) / 2 : 0;
  const keys = new Map<RepairStep, string>();
  const doubts = new Map<string, SourceLine & {doubt: number}>();

  const steps = await withParsed(bench.language, version.sources, (files) =>
    files.flatMap((file) => {
      const {path} = file;
      const starts = statementLines(file, bench.repairs.blocks);
      const own = (lines: readonly SourceLine[]) => lines.flatMap((each) => (each.file === path ? [each.line] : []));
      const edits = allEdits(file, bench.repairs, {...clues, broken: own(broken ?? [])});
      const bodies = file.root
        .descendantsOfType(file.syntax.types.functions)
        .flatMap((each) => field(each, 'body') ?? []);
      // A line may be suspect although no edit applies to it, as in a function that is yet to be written.
      for (const line of new Set(starts.values())) {
        const key = keyOfLine({file: path, line});
        const suspicion = suspicionOf(spectrum, key);
        if (suspicion > 0) doubts.set(key, {file: path, line, doubt: costOfDoubt * (1 - suspicion / highest) + 1});
      }
      return edits.flatMap((edit): RepairStep[] => {
        const start = starts.get(edit.line);
        const key = keyOfLine({file: path, line: start ?? edit.line});
        const gap = Math.min(...own(pointers).map((line) => Math.abs(line - edit.line)));
        const suspicion = highest === 0 ? 1 : start === undefined ? 0.7 : suspicionOf(spectrum, key) / highest;
        const isFar = broken && broken.length > 0 && gap > 0 && !/^(syntax|import)$/.test(edit.kind);
        if ((suspicion === 0 && !structural.test(edit.kind)) || (isFar && edit.cost > 2)) return [];
        if (forbidden.some((name) => edit.text.includes(`${name}(`) || edit.text === name)) return [];
        const doubt = costOfDoubt * (1 - suspicion) + (isFar ? 2 : pointers.length > 0 ? Math.min(gap, 4) / 5 : 0);
        const isInBody = bodies.some(({startIndex, endIndex}) => startIndex < edit.start && edit.end < endIndex);
        const wait = isInBody || broken ? 0 : costOfOwnBuild;
        const isRepeat = version.steps.some((earlier) => isSameChange(earlier, edit));
        const cost = isRepeat ? Math.min(edit.cost, costOfRepeat) : edit.cost;
        const step = {...edit, path, cost: cost + (cost < 0.6 ? doubt / 3 : doubt) + wait};
        if (buildsOnGuess(version.steps, step)) return [];
        if (suspicion > 0 && (start !== undefined || gap === 0) && (highest > 0 || gap === 0))
          doubts.set(key, {file: path, line: gap === 0 ? edit.line : (start as number), doubt});
        keys.set(step, key);
        return [step];
      });
    }),
  );
  return {
    steps: steps.sort((a, b) => a.cost - b.cost),
    targetsOf(step) {
      const reaching = failing.filter((each) => spectrum.failing.get(each)?.has(keys.get(step) ?? ''));
      return [...new Set([...reaching, ...failing])];
    },
    suspects: [...doubts.values()].sort((a, b) => a.doubt - b.doubt).map(({file, line}) => ({file, line})),
  };
}
