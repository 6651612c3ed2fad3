import * as z from 'zod/mini';
import {editorTypes} from './yaml/fields.ts';
import {type CaseFields, type RubricFields, type SuiteFields, suiteSchema} from './yaml/schema.ts';

type Key = keyof SuiteFields | keyof CaseFields | keyof RubricFields | keyof NonNullable<SuiteFields['limits']>;

/** Kept apart from the loader's schema, which every `check` has to build. */
const descriptions: Readonly<Record<Key, string>> = {
  cases: 'The cases, in the order that reports show them.',
  version: 'The version of the suite format.',
  name: 'The name that reports show.',
  program: "The entry file's name without its extension: tip stands for tip.py, tip.c, Tip.java and so on.",
  reference: 'A correct solution, relative to this file. Needed by record, hunt, audit, play and verify.',
  run: 'The shell command that starts the program, for a language that cuegrade does not know.',
  build: 'A shell command that is run once, before "run".',
  rubric: 'Points for what output cannot show.',
  hunt: 'Adds to, or restricts, what hunt types at each prompt.',
  transcript: 'The dialog as a terminal shows it. <<input>> ends its line.',
  transcript_file: 'A file that holds the transcript.',
  input: 'Lines to type. "cuegrade record" turns them into a transcript.',
  stdin: 'Piped input, with no echo and no check of when it is read.',
  stdin_file: 'A file that holds stdin.',
  stdout: 'The expected output of a piped case.',
  stdout_file: 'A file that holds stdout.',
  include: 'A YAML file whose cases go here.',
  compare:
    'What to ignore: CRLF (exact), also trailing space (lines), all spacing (words), case and . , : ; ! (loose).',
  wildcards: 'Lets [..] match any text in a line, and ... alone on a line match any lines.',
  prompts: 'With "free", the text of a prompt is not compared.',
  tolerance: 'How far a number may be from the expected one.',
  format_credit: 'The share of the points for the right answer in the wrong format.',
  points: 'What this is worth. The default is 1.',
  bonus: 'The points count towards the score, but not towards the maximum.',
  hidden: "Students see only the case's name, status and points.",
  partial: 'The case ends at the first request beyond its input.',
  reference_only: 'Run by verify, and never graded.',
  hint: 'Shown when the case fails.',
  seed: "Seeds the program's random generator, and fixes the clock's start.",
  args: 'Command-line arguments.',
  reference_args: 'Arguments for the reference alone.',
  files: 'Files to put in the working folder: text, or {from: path}.',
  limits: 'What one run may use.',
  exit_code: 'The exit code that the program must give.',
  output_files: 'Files that the program must write, and their text.',
  contains: 'Text that the output must hold.',
  forbids: 'Text that the output must not hold.',
  regex: 'JavaScript regular expressions that must each match somewhere in the output. ^ and $ match at each line.',
  sleeps: 'Every sleep that the program must make, in seconds and in order.',
  seconds: 'CPU time.',
  wall_seconds: 'Time spent blocked or really asleep.',
  memory_mb: 'Memory.',
  output_kb: 'For stdout, and again for stderr.',
  disk_mb: 'Files written.',
  processes: 'Processes and threads.',
  uses_functions: 'The program uses functions of its own: true, or how many at least.',
  has_functions: 'The program defines these functions.',
  allowed_imports: 'The only modules that may be imported, by language.',
  header_comment: 'The program starts with a comment.',
  section_comments: 'Each main section has a comment.',
  seeds_once: 'The program seeds its generator exactly once, before any draw.',
};

/** The text of `suite.schema.json`, made from the schema that the loader checks suites against. */
export function suiteJsonSchema(): string {
  const metadata = z.registry<Record<string, unknown>>();
  for (const [field, type] of editorTypes) metadata.add(field, {...type});
  const schema = z.toJSONSchema(suiteSchema, {
    target: 'draft-7',
    io: 'input',
    metadata,
    override: ({jsonSchema: {properties = {}}}) => {
      for (const [key, property] of Object.entries(properties)) {
        if (typeof property === 'object' && key in descriptions) {
          properties[key] = {description: descriptions[key as Key], ...property};
        }
      }
    },
  });
  return `${JSON.stringify({title: 'cuegrade suite', ...schema, patternProperties: {'^x-': {}}}, undefined, 2)}\n`;
}
