import {basename} from 'node:path';
import * as z from 'zod/mini';
import {languageOf} from '../../languages/registry.ts';
import * as field from '../yaml/fields.ts';
import {amount, key} from './key.ts';
import {lateKey} from './late.ts';
import {flagsKey, provideKey} from './provide.ts';
import {requiresKey} from './requires.ts';

/** Steers what `hunt` types at prompts that contain `prompt` (where `[..]` is any text). */
export interface HuntAnswers {
  readonly prompt: string;
  readonly add: readonly string[];
  /** Type these alone, unvaried. */
  readonly only?: readonly string[];
}

const lines = field.list(field.line);

/** How to find, build and start a submission. */
export const programKeys = {
  program: key({
    schema: field.label,
    outdates: 'program',
    doc: "The entry file's name without its extension: tip stands for tip.py, tip.c, Tip.java and so on.",
    // People often write the whole file name.
    read: (given) => (languageOf(given) ? given.replace(/\.[^.]+$/, '') : given),
  }),
  provide: provideKey,
  flags: flagsKey,
  build: key({
    schema: field.someText,
    outdates: 'program',
    doc: 'A shell command that is run once, before "run" or a test file.',
  }),
  run: key({
    schema: field.someText,
    outdates: 'program',
    doc: 'The shell command that starts the program, for a language that cuegrade does not know.',
  }),
};

/** The keys that a suite may have and a case may not. */
export const suiteKeys = {
  ...programKeys,
  requires: requiresKey,
  reference: key({
    schema: field.label,
    doc: 'A correct solution, relative to this file. Needed by record, hunt, audit, play and verify.',
    read: (given, scope) => scope.resolve(given),
    write: (path) => basename(path),
  }),
  wording: key({
    schema: field.mapping({points: amount, each: amount}),
    outdates: 'rubric',
    doc: 'Marks wording once, in an item worth "points" that loses "each" for every distinct slip.',
    read: ({points, each = 1}, scope) =>
      points === undefined ? scope.refuse('Say what wording is worth, as in {points: 4, each: 1}.') : {points, each},
  }),
  synonyms: key<Record<string, string>[], readonly ReadonlyMap<string, string>[]>({
    schema: field.list(z.record(z.string(), field.label, 'a mapping such as {yes: y, no: n}')),
    outdates: 'program',
    doc: "Sets of other answers, as in [{yes: y, no: n}], for a program that knows none of the cases' own.",
    read: (sets, scope) =>
      sets.map((set, index) =>
        Object.keys(set).length === 0
          ? scope.at(index).refuse('Give each typed word and its synonym, as in {yes: y, no: n}.')
          : new Map(Object.entries(set)),
      ),
    write: (sets) => sets.map((set) => Object.fromEntries(set)),
  }),
  late: lateKey,
  huntAnswers: key<{answers?: Partial<HuntAnswers>[]}, readonly HuntAnswers[]>({
    name: 'hunt',
    schema: field.mapping({answers: field.list(field.mapping({prompt: field.text, add: lines, only: lines}))}),
    default: [],
    doc: 'Adds to, or restricts, what hunt types at each prompt.',
    read: ({answers = []}, scope) =>
      answers.map(({prompt, add, only}, index) =>
        prompt === undefined || !add === !only || only?.length === 0
          ? scope.at('answers', index).refuse('Give a "prompt", and a list of answers under either "add" or "only".')
          : {prompt, add: add ?? [], ...(only && {only})},
      ),
    write: (all) => ({answers: all.map(({prompt, add, only}) => (only ? {prompt, only} : {prompt, add}))}),
  }),
};
