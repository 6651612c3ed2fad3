import type {Status} from '../../result.ts';
import {takesTurns} from '../../suite/input.ts';
import type {Case} from '../../suite/model.ts';
import {Aligner} from '../align/align.ts';
import {type Fact, factsOf, isAbout} from '../align/facts.ts';
import {Habits, type PrintedTurn} from '../align/habits.ts';
import {type Line, withTrueEchoes} from '../align/lines.ts';
import {groupBy} from '../align/variation.ts';
import {alignRun, type FailedRun, type JudgedRun, printedTurns} from './failed-run.ts';
import {type CaseFault, type Fault, faultId, keyOf, kindOf, type Place} from './fault.ts';
import {type Traced, traceRun} from './trace-run.ts';
import {ValueReader} from './values.ts';

/** Whether each turn is the same in all runs, though several cases expect different answers in it. */
function ignoresInput(turns: readonly PrintedTurn[]): boolean {
  const textOf = ({lines}: {readonly lines: readonly Line[]}) => lines.map(({text}) => text).join('\n');
  const peers = [...groupBy(turns, ({turn}) => turn.stream ?? turn.index).values()];
  if (peers.some((some) => some.some((each) => textOf(each) !== textOf(some[0] as PrintedTurn)))) return false;
  return peers.some((some) => some[0]?.lines.length && new Set(some.map(({turn}) => turn.text)).size > 2);
}

function failedRunsOf(judged: readonly JudgedRun[], suiteCases: readonly Case[]): FailedRun[] {
  const isUnobserved = judged.some(({testCase, evidence}) => takesTurns(testCase) && evidence?.order === 'unobserved');
  const suite = factsOf(suiteCases, isUnobserved ? 'unobserved' : 'observed');
  const runs = judged.filter(({evidence, result}) => evidence || result.status === 'passed');
  const asPrinted = runs.flatMap((run) => printedTurns(run, suite));
  const turns = withTrueEchoes(
    asPrinted,
    asPrinted.map(({turn}) => turn),
  );
  const [habits, byCase] = [new Habits(turns), groupBy(turns, ({turn}) => turn.testCase.name)];
  const shared = {suite, habits, ignoresInput: ignoresInput(turns)};
  const aligner = new Aligner(suite, habits);
  return runs.flatMap(({evidence, ...run}) => {
    const printed = byCase.get(run.testCase.name) ?? [];
    return evidence ? {...run, ...shared, evidence, printed, aligned: alignRun(printed, evidence, aligner, suite)} : [];
  });
}

/** Gives the same key to all places that their links join, however indirectly. */
function groupKeys(places: readonly Place[]): (place: Place) => string | undefined {
  const parents = new Map<string, string>();
  const rootOf = (key: string): string => {
    let root = key;
    for (let parent = parents.get(root); parent !== undefined && parent !== root; parent = parents.get(root))
      root = parent;
    parents.set(key, root);
    return root;
  };
  for (const place of places) {
    const root = rootOf(keyOf(place));
    for (const link of place.links ?? []) parents.set(rootOf(link), root);
  }
  return (place) => (parents.has(keyOf(place)) ? rootOf(keyOf(place)) : undefined);
}

/** Whether a place touches what its case is about. An `about` that fits none of the case's lines would mark nothing. */
function isMarked({run: {testCase, suite}, code, expected, printed, turn}: Place): boolean {
  if (testCase.about.length === 0 || !turn) return true;
  const lines = suite.of(testCase).turns.flatMap((each) => each.lines);
  const named = lines.filter((line) => isAbout(testCase.about, line));
  if (named.length === 0) return true;
  const isCutOff =
    ['ending', 'stops-early', 'asks-again'].includes(code) &&
    named.some((line) => line.turn.index > turn.index || line === lines.at(-1));
  return isCutOff || [...expected, ...printed].some((line) => isAbout(testCase.about, line));
}

function statusOf({code, run, unmet}: Place): Status {
  if (code === 'ending' || code === 'asks-again') return run.evidence.stop?.status ?? 'wrong';
  return unmet?.status ?? (kindOf[code] === 'wording' ? 'format' : 'wrong');
}

const isWrong = ({code}: Place): boolean => code === 'wrong-value' || code === 'wrong-message';

type Gathered = {-readonly [Key in keyof CaseFault]: CaseFault[Key]} & {
  facts: Set<Fact>;
  parts: Set<number>;
  seen: string[];
};

const mostValuesSeen = 50;

function faultOf(places: readonly Gathered[]): Fault {
  // A student's copy of the suite has no hidden cases, and must come to the same id.
  const visible = places.filter(({place}) => !place.run.testCase.hidden);
  const shown = visible.length > 0 ? visible : places;
  const {code, subject} = (shown[0] as Gathered).place;
  const seen = [...new Set(shown.flatMap((each) => each.seen))];
  return {id: faultId([code, subject, ...seen].join('\n')), code, subject, kind: kindOf[code], places};
}

/** Reads all of a submission's runs together. `suiteCases` holds every case of the suite, run or not. */
export function findFaults(judged: readonly JudgedRun[], suiteCases: readonly Case[]): Fault[] {
  const runs = failedRunsOf(judged, suiteCases);
  const reader = new ValueReader(runs);
  const traces = runs.map((run) => traceRun(run, reader));
  // A difference is a fault of its own if at least one run shows it with no earlier fault that could have caused it.
  const groupOf = groupKeys(traces.flat().flatMap(({place, follows}) => (follows ? [] : place)));
  const gathered = traces.flatMap((traced) => {
    const byPlace = new Map(traced.map((each) => [each.place, each]));
    const own = new Map<string, Gathered>();
    for (const [order, each] of traced.entries()) {
      let root: Traced = each;
      while (root.follows && (root.isMereResult || !groupOf(root.place)))
        root = byPlace.get(root.follows) ?? {place: root.follows};
      // A slip that shows only after another fault is not charged: the program may by then be printing the right words
      // for another branch.
      if (root !== each && kindOf[each.place.code] === 'wording') continue;
      const [{place}, key] = [root, groupOf(root.place) ?? keyOf(root.place)];
      const found = own.get(key) ?? {
        place,
        order,
        status: statusOf(place),
        facts: new Set(),
        parts: new Set(),
        share: 0,
        isMarked: false,
        seen: [],
      };
      own.set(key, found);
      for (const fact of each.place.facts) found.facts.add(fact);
      if (each.place.unmet?.parts) found.parts.add(each.place.unmet.parts.spoilt);
      // A program that ignores its input gets a value right only by luck, so a case that it fails earns nothing.
      found.share = Math.max(
        found.share,
        place.run.ignoresInput && isWrong(place) ? 1 : root === each || each.place.unmet ? (each.place.share ?? 0) : 0,
      );
      found.isMarked ||= isMarked(each.place);
      if (root === each && found.seen.length < mostValuesSeen) found.seen.push(place.seen ?? keyOf(place));
    }
    return [...own];
  });
  return [...groupBy(gathered, ([key]) => key).values()].map((group) => faultOf(group.map(([, found]) => found)));
}
