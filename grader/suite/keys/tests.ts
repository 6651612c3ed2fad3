import * as z from 'zod/mini';
import * as field from '../yaml/fields.ts';
import {key} from './key.ts';
import {dataFiles} from './working-files.ts';

/** The keys of a case that runs tests. `yaml/tests.ts` reads them, taken together. */
export const testKeys = {
  tests: key({
    schema: z.union([field.label, field.mapping({run: field.someText, report: field.label})]),
    doc: 'A pytest, unittest, JUnit, node:test, Jest, Catch2 or GoogleTest file, or {run, report} for a command that writes JUnit XML. Each test is a case, and they share "points".',
  }),
  doctest: key({
    schema: field.label,
    doc: 'A file whose examples are run on the student\'s module. Each docstring is a case, and they share "points".',
  }),
  only: key({schema: field.label, doc: 'With "tests" or "doctest": the name of the one test to run.'}),
  student_tests: key({
    schema: field.label,
    doc: 'The test file that students hand in. It must pass on the reference, and earns a share for each faulty program that it fails on.',
  }),
  faulty: key({
    schema: field.oneOrList(field.label),
    doc: 'With "student_tests": the faulty programs. Students are told the names of those that they miss. The default is the mutants of "audit".',
  }),
  listed: key({
    schema: field.mapping({
      keys: field.list(field.text),
      skipped_rows: field.number(0, 1_000_000, 'integer'),
      sealed: field.text,
      shown_as: field.label,
      programs: field.list(field.mapping({fault: field.label, files: dataFiles})),
    }),
    doc: 'Written by "export", whose suite has no reference to ask: what listing the tests found.',
  }),
};
