import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {parse} from 'yaml';
import {z} from 'zod';
import {packageRoot} from '../../grader/installation.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import type {Suite} from '../../grader/suite/model.ts';

/** README.md explains each key. */
const programSchema = z.strictObject({
  fair: z.tuple([z.number(), z.number()]),
  kinds: z.array(z.enum(['wording', 'behaviour', 'ending'])),
  open: z.enum(['wording', 'behaviour']).optional(),
  edits: z.array(z.tuple([z.string(), z.string()])).default([]),
  source: z.string().optional(),
});

export type Labels = Pick<z.infer<typeof programSchema>, 'fair' | 'kinds' | 'open'>;

export interface LabelledProgram extends Labels {
  readonly name: string;
  readonly source: string;
}

export interface Assignment {
  readonly name: string;
  readonly suite: Suite;
  /** The reference comes first. */
  readonly programs: readonly LabelledProgram[];
}

const root = join(packageRoot, 'test/replay/assignments');

export const assignmentNames = readdirSync(root).sort();

/** An edit that does not apply would leave a right program under a faulty one's labels. */
function edited(source: string, [before, after]: readonly [string, string]): string {
  if (!source.includes(before)) throw new Error(`The reference has no ${JSON.stringify(before)}`);
  return source.replaceAll(before, () => after);
}

export function loadAssignment(name: string): Assignment {
  const read = (file: string) => readFileSync(join(root, name, file), 'utf8');
  const reference = read('reference.py');
  const written = z.record(z.string(), programSchema).parse(parse(read('programs.yaml')));
  const programs = Object.entries(written).map(([title, {source = reference, edits, ...labels}]) => ({
    name: title,
    source: edits.reduce(edited, source),
    ...labels,
  }));
  return {
    name,
    suite: loadSuite(join(root, name)),
    programs: [{name: 'reference', source: reference, fair: [100, 100], kinds: []}, ...programs],
  };
}
