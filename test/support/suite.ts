import {join} from 'node:path';
import fc from 'fast-check';
import {UsageError} from '../../grader/errors.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import type {Case} from '../../grader/suite/model.ts';
import type {DialogPart} from '../../grader/suite/transcript.ts';
import {folderWith} from './folder.ts';

type Files = Record<string, string | Uint8Array>;

export function suiteFrom(yaml: string | Uint8Array, files: Files = {}) {
  return loadSuite(join(folderWith({'suite.yaml': yaml, ...files}), 'suite.yaml'));
}

/** The message of the `UsageError` that an action throws, with temporary folders left out of its paths. */
export function refusalOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (error instanceof UsageError) return error.message.replace(/\S*cuegrade-test-\w+\//g, '');
    throw error;
  }
  throw new Error('Nothing was refused');
}

export function withoutOrigins(cases: readonly Case[]) {
  return cases.map(({origin: _origin, ...rest}) => rest);
}

const awkward = [
  ...[
    '<<',
    '>>',
    '<',
    '>',
    '\\',
    ' ',
    '  ',
    '\t',
    '#',
    ': ',
    '- ',
    '"',
    "'",
    '|',
    '---',
    '...',
    '[..]',
    '*a',
    '&a',
    '%',
  ],
  ...['a', 'Total', '007', 'true', 'é', '😀', '\u00a0'],
];
const unprintable = ['\r', '\0', '\x1b', '\x7f', '\x85', '\u2028', '\ufeff', '\udc80', '\u{e0001}'];

function textOf(...pieces: string[]) {
  const from = (units: string[]) => fc.string({unit: fc.constantFrom(...units), maxLength: 12});
  return fc.oneof(
    {weight: 4, arbitrary: from([...awkward, ...pieces])},
    {weight: 2, arbitrary: from(['<', '>', '<<', '>>', '\\', ' ', 'a', ...pieces])},
    {weight: 1, arbitrary: from([...awkward, ...unprintable, ...pieces])},
  );
}

export const anyLine = textOf();
export const anyText = textOf('\n', '\n', '\n', '\n\n', ' \n', '>>\n');

/** Dialogs as a run gives them: no empty output, and no two outputs in a row. */
export const anyDialog = fc
  .tuple(fc.array(fc.tuple(anyText, anyLine), {maxLength: 3}), anyText)
  .map(([turns, last]): DialogPart[] =>
    [
      ...turns.flatMap(([output, input]): DialogPart[] => [
        {kind: 'output', text: output},
        {kind: 'input', text: input},
      ]),
      {kind: 'output' as const, text: last},
    ].filter((part) => part.kind === 'input' || part.text !== ''),
  );
