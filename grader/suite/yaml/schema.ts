import * as z from 'zod/mini';
import * as field from './fields.ts';

export const suiteVersion = 1;

const amount = field.number(0, 1_000_000);
const seconds = field.number(0.001, 3600);
const size = field.number(1, 1_000_000, 'integer');
const texts = field.oneOrList(field.someText);
const args = field.list(field.argument);
const lines = field.list(field.line);
const names = field.list(field.label);

const settings = {
  compare: field.oneOf('exact', 'lines', 'words', 'loose'),
  wildcards: field.flag,
  prompts: field.oneOf('compared', 'free'),
  tolerance: z.union([amount, field.mapping({absolute: amount, relative: amount})]),
  format_credit: field.number(0, 1),
  points: amount,
  bonus: field.flag,
  hidden: field.flag,
  partial: field.flag,
  reference_only: field.flag,
  hint: field.text,
  seed: field.seed,
  args,
  reference_args: args,
  files: field.byFileName(z.union([field.text, field.mapping({from: field.label})])),
  limits: field.mapping({
    seconds,
    wall_seconds: field.number(0.001, 10_000),
    memory_mb: size,
    output_kb: field.number(1, 262_144, 'integer'),
    disk_mb: size,
    processes: size,
  }),
  exit_code: field.number(0, 255, 'integer'),
  output_files: field.byFileName(field.text),
  contains: texts,
  forbids: texts,
  regex: field.oneOrList(field.pattern),
  sleeps: field.list(amount),
};

const caseItem = field.mapping({
  name: field.label,
  transcript: field.text,
  transcript_file: field.label,
  input: lines,
  stdin: field.text,
  stdin_file: field.label,
  stdout: field.text,
  stdout_file: field.label,
  include: field.label,
  ...settings,
});

const rubricItem = field.mapping({
  name: field.label,
  points: amount,
  uses_functions: field.trueOrCount,
  has_functions: names,
  allowed_imports: field.mapping({
    python: names,
    javascript: names,
    typescript: names,
    c: names,
    cpp: names,
    java: names,
  }),
  header_comment: field.onlyTrue,
  section_comments: field.onlyTrue,
  seeds_once: field.onlyTrue,
});

const version = field.number(1, suiteVersion, 'integer');
const cases = z.array(caseItem, 'a list of cases, each starting with "- name: ..."');

export const suiteSchema = field.mapping({
  cases,
  version,
  name: field.label,
  program: field.label,
  reference: field.label,
  run: field.someText,
  build: field.someText,
  ...settings,
  rubric: field.list(rubricItem),
  hunt: field.mapping({answers: field.list(field.mapping({prompt: field.text, add: lines, only: lines}))}),
});

export const includedSchema = field.mapping({cases, version});

export type SuiteFields = z.output<typeof suiteSchema>;
export type CaseFields = z.output<typeof caseItem>;
export type RubricFields = z.output<typeof rubricItem>;
export type SettingFields = Pick<CaseFields, keyof typeof settings>;
