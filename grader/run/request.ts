import type {Case, Script} from '../suite/model.ts';
import {inputLines} from '../suite/transcript.ts';
import type {RunRequest} from './events.ts';

function inputOf(script: Script): RunRequest['input'] {
  if (script.kind === 'piped') return {kind: 'piped', text: script.stdin};
  return {kind: 'typed', lines: script.kind === 'typed' ? script.lines : inputLines(script.dialog)};
}

/** The part of a case that a program may be given. */
export function requestFor(testCase: Case, role: 'submission' | 'reference'): RunRequest {
  return {
    input: inputOf(testCase.script),
    limits: testCase.limits,
    seed: testCase.seed,
    args: role === 'reference' ? [...testCase.referenceArgs, ...testCase.args] : testCase.args,
    files: testCase.files,
    collect: [...testCase.outputFiles.keys()],
  };
}

/** The input as stdin holds it. */
export function inputText(input: RunRequest['input']): string {
  return input.kind === 'piped' ? input.text : input.lines.map((line) => `${line}\n`).join('');
}
