import {drawingCheck} from '../../author/record/drawing.ts';
import {checksForNewGame} from '../../judge/checks/check.ts';
import {turnsOf} from '../../judge/match/turns.ts';
import type {Run} from '../../run/events.ts';
import {checkOf, dialogScript, expectedOutput, expectedText, pipedScript, withScript} from '../../suite/checks.ts';
import type {Case, CompareMode, Script, Settings} from '../../suite/model.ts';
import type {DialogPart} from '../../suite/transcript.ts';
import {type Game, isPiped, stdinOf} from './game.ts';
import {outputsFor, type RequiredLines} from './learn/wording.ts';

const loosestLast: readonly CompareMode[] = [
  'kattis-case-space',
  'exact',
  'kattis-space',
  'lines',
  'kattis-case',
  'words',
  'kattis',
  'loose',
];

/** A new game may pass through what any case covers, so it is judged as mildly as the mildest of them. */
export function mildestSettings(defaults: Settings, cases: readonly Case[]): Settings {
  const compared = cases.filter((each) => checkOf(each, 'dialog') || expectedText(each));
  const all: readonly Settings[] = compared.length > 0 ? compared : [defaults];
  const tolerances = all.flatMap((each) => each.tolerance ?? []);
  const widest = (key: 'absolute' | 'relative'): number => Math.max(...tolerances.map((each) => each[key]));
  return {
    ...defaults,
    compare: loosestLast.findLast((mode) => all.some((each) => each.compare === mode)) ?? defaults.compare,
    prompts: all.some((each) => each.prompts === 'free') ? 'free' : 'compared',
    tolerance: tolerances.length > 0 ? {absolute: widest('absolute'), relative: widest('relative')} : undefined,
  };
}

function scriptFor(game: Game, outputs: readonly string[]): Script {
  if (isPiped(game)) return pipedScript(stdinOf(game.lines), outputs.join(''));
  const dialog = outputs.flatMap((text, turn): DialogPart[] => {
    const line = game.lines[turn];
    const output: DialogPart[] = text === '' ? [] : [{kind: 'output', text}];
    return line === undefined ? output : [...output, {kind: 'input', text: line}];
  });
  return dialogScript(dialog);
}

/** The case that asks a program to do what the reference did, as far as the suite's own cases ask such things. */
export function caseFor(game: Game, run: Run, settings: Settings, wording: RequiredLines): Case {
  const {base, seed} = game;
  const {ending, events} = run;
  const partial = ending.kind !== 'exited';
  const printed = outputsFor(base, turnsOf(events));
  const outputs = wording.loosen(printed, {compare: settings.compare, partial});
  const checks = checksForNewGame(base, settings, run);
  const drawing = !partial && checkOf(base, 'drawing') && drawingCheck(run);
  if (drawing) checks.push(drawing);
  const script = scriptFor(game, outputs);
  const isOnlyDrawn = checkOf(base, 'drawing') && !expectedOutput(base);
  return {
    ...withScript({...settings, checks}, isOnlyDrawn ? {...script, checks: []} : script),
    name: 'found by hunt',
    origin: base.origin,
    wildcards: settings.wildcards || outputs !== printed,
    partial,
    seed,
    now: base.now,
    hidden: base.hidden,
    referenceOnly: false,
    args: base.args,
    referenceArgs: base.referenceArgs,
    files: base.files,
    limits: base.limits,
  };
}
