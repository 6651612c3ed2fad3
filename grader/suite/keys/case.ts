import * as field from '../yaml/fields.ts';
import {key} from './key.ts';
import {testKeys} from './tests.ts';

/** The keys that a case cannot inherit. `yaml/script.ts` turns them into a driver and the expected output. */
export const caseKeys = {
  name: key({schema: field.label, doc: 'The name that reports show.'}),
  transcript: key({
    schema: field.text,
    exact: true,
    doc: 'The dialog as a terminal shows it. <<input>> ends its line.',
  }),
  transcript_file: key({schema: field.label, doc: 'A file that holds the transcript.'}),
  input: key({
    schema: field.list(field.line),
    exact: true,
    doc: 'Lines to type. "cuegrade record" turns them into a transcript.',
  }),
  stdin: key({schema: field.text, exact: true, doc: 'Piped input, with no echo and no check of when it is read.'}),
  stdin_file: key({schema: field.label, doc: 'A file that holds stdin.'}),
  stdout: key({schema: field.text, exact: true, doc: 'The expected output of a piped case.'}),
  stdout_file: key({schema: field.label, doc: 'A file that holds stdout.'}),
  ...testKeys,
  needs: key({
    schema: field.oneOrList(field.label),
    doc: 'Names of other cases. This one earns nothing unless they keep their points.',
  }),
  include: key({schema: field.label, doc: 'A YAML file whose cases go here.'}),
};
