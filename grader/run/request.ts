import {leftovers} from '../languages/diagnosis.ts';
import {checkOf, validatorOf} from '../suite/checks.ts';
import type {Case} from '../suite/model.ts';
import type {RunRequest} from './events.ts';

/** The part of a case that a program may be given. */
export function requestFor(testCase: Case, role: 'submission' | 'reference'): RunRequest {
  const {call, setup, hidden, test} = testCase;
  const judge = validatorOf(testCase);
  const memory = checkOf(testCase, 'memory-check');
  const answer = checkOf(testCase, 'answer')?.text ?? '';
  return {
    input: testCase.driver,
    limits: testCase.limits,
    seed: testCase.seed,
    args: role === 'reference' ? [...testCase.referenceArgs, ...testCase.args] : testCase.args,
    files: testCase.files,
    ...(test && {test: test.kind === 'student' && role === 'reference' ? {...test, isOptional: true} : test}),
    ...(testCase.now !== undefined && {now: testCase.now}),
    ...(judge && {
      validation: {role: judge.kind, validator: judge.validator, answer, isForStaff: role === 'reference'},
    }),
    ...(testCase.part && {part: testCase.part}),
    // The reference sets the standard for what may be left at the end.
    ...(memory && {checksMemory: {allows: role === 'reference' ? leftovers : (memory.allows ?? [])}}),
    collect: [...(checkOf(testCase, 'output-files')?.files.keys() ?? [])],
    ...(call !== undefined && {call: {call, setup, hidden}}),
  };
}

/** The input as stdin holds it. */
export function inputText(input: RunRequest['input']): string {
  return input.kind === 'piped' ? input.text : input.lines.map((line) => `${line}\n`).join('');
}

/** All that a run is given besides its input's text: its call, seed, clock, arguments, files and limits. */
export function settingOf({input, files = new Map(), ...others}: RunRequest): string {
  const contents = [...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString('latin1')]);
  return JSON.stringify([input.kind, contents, others]);
}
