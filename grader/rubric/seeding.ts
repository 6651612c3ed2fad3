import {type CallSite, callsIn} from '../source/calls.ts';
import {functionsIn} from '../source/functions.ts';
import {type CodePlace, contains} from '../source/nodes.ts';
import type {SourceFile} from '../source/parse.ts';
import {type RuleVerdict, topOf, where} from './finding.ts';
import {ownCalls, type SeedingLog, type Site, seeds} from './seeding-log.ts';

const portableDraws = 'random|randint|randrange|getrandbits|choices?|shuffle|sample|uniform';
const drawingNames = new RegExp(`^(cuegrade_)?(${portableDraws}|${ownCalls('drawing')})$`);
const seedingNames = new RegExp(`^(cuegrade_seed\\w*|seed|(Cuegrade)?Random|${ownCalls('seeding')})$`);
const advice = 'Seed the generator exactly once, before the first random number.';

function placesOf(...draws: (Site | undefined)[]): CodePlace[] {
  return draws.flatMap((draw) => (draw?.file && draw.line ? [{file: draw.file, line: draw.line}] : []));
}

function at(places: readonly CodePlace[], files: readonly SourceFile[]): string {
  return places[0] ? ` on ${where(places[0], files)}` : '';
}

function judgeLog(
  {unseeded, seeding, again}: SeedingLog,
  files: readonly SourceFile[],
  sites: readonly CodePlace[],
): RuleVerdict {
  const cite = (...draws: (Site | undefined)[]): readonly CodePlace[] =>
    [placesOf(...draws), sites].find((places) => places.length > 0) ?? topOf(files);
  if (unseeded) {
    const fault = seeding ? `before the generator is seeded${at(placesOf(seeding), files)}` : 'with no seed set';
    const message = `A random number is drawn${at(placesOf(unseeded), files)} ${fault}. ${advice}`;
    return {met: false, message, lines: cite(unseeded, seeding)};
  }
  if (again) {
    const message = `The generator is seeded a second time${at(placesOf(again), files)}. ${advice}`;
    return {met: false, message, lines: cite(seeding, again)};
  }
  return {met: true, message: `Seeds once${at(cite(seeding), files)}, before any draw.`, lines: cite(seeding)};
}

/** Only a draw above the seed in the same function surely comes first. */
function drawAbove(seeding: CallSite, file: SourceFile): CallSite | undefined {
  const functions = functionsIn(file);
  const ownerOf = (call: CallSite): unknown => functions.findLast(({node}) => contains(node, call.node));
  return callsIn(file, drawingNames).find(
    (call) => call.node.endIndex <= seeding.node.startIndex && ownerOf(call) === ownerOf(seeding),
  );
}

/** A loop that only asks again for a valid seed draws nothing, and is no fault. */
function isInDrawingLoop(seeding: CallSite, file: SourceFile): boolean {
  const draws = callsIn(file, drawingNames);
  return file.root
    .descendantsOfType(file.syntax.types.loops)
    .some((loop) => contains(loop, seeding.node) && draws.some((draw) => contains(loop, draw.node)));
}

function judgeSource(sites: readonly CallSite[], files: readonly SourceFile[]): RuleVerdict {
  const [seeding, again] = sites;
  const file = files.find((each) => each.path === seeding?.file);
  const fault = (text: string, lines: readonly CodePlace[]): RuleVerdict => ({
    met: false,
    message: `${text} ${advice}`,
    lines,
  });
  if (!seeding || !file) return fault('The generator is never seeded.', topOf(files));
  if (again) return fault(`The generator is seeded a second time${at([again], files)}.`, sites);
  if (isInDrawingLoop(seeding, file)) return fault(`The generator is seeded in a loop${at(sites, files)}.`, sites);
  const early = drawAbove(seeding, file);
  if (early) {
    const text = `A random number is drawn${at([early], files)} before the generator is seeded${at(sites, files)}.`;
    return fault(text, [early, seeding]);
  }
  return {met: true, message: `Seeds once${at(sites, files)}, before any draw.`, lines: sites};
}

/** What the runs did decides. The source speaks only where no run got as far as the generator. */
export function seedsOnce(files: readonly SourceFile[], runs: readonly SeedingLog[]): RuleVerdict {
  const sites = files.flatMap((file) => callsIn(file, seedingNames)).filter((call) => seeds(call.name, call.args));
  const findings = runs.filter((log) => log.unseeded ?? log.seeding).map((log) => judgeLog(log, files, sites));
  return findings.find((finding) => !finding.met) ?? findings[0] ?? judgeSource(sites, files);
}
