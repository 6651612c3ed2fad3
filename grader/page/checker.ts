import {unzipSync} from 'fflate';
import {studentPage} from '../../reports/html/submission/page.ts';
import {Grader} from '../grading/grader.ts';
import type {Result} from '../result.ts';
import {submissionLimits} from '../submission/limits.ts';
import {isZip, type ListedFile} from '../submission/reading/listing.ts';
import {unpackSubmission} from '../submission/reading/unpack.ts';
import {loadSuite} from '../suite/load.ts';
import {PageRunner} from './page-runner.ts';
import type {Picked} from './picked-files.ts';

export interface Checked {
  readonly result: Result;
  /** The student's page. */
  readonly page: string;
}

async function listed({path, file}: Picked): Promise<ListedFile[]> {
  const read = async () => Buffer.from(await file.arrayBuffer());
  if (!isZip(path)) return [{path, bytes: file.size, read}];
  const entries = unzipSync(await read(), {
    filter: ({name, originalSize}) => !name.endsWith('/') && originalSize <= submissionLimits.fileBytes,
  });
  return Object.entries(entries).map(([name, bytes]) => ({
    path: name,
    bytes: bytes.length,
    read: async () => Buffer.from(bytes),
  }));
}

/** Gives a function that does in the page what `cuegrade check` does, by the same grader. */
export async function openChecker() {
  const runner = await PageRunner.open();
  const grader = new Grader(loadSuite('/suite'), runner);
  return async (picked: readonly Picked[], onProgress: (done: number, all: number) => void): Promise<Checked> => {
    const files = (await Promise.all(picked.map(listed))).flat();
    const submission = await unpackSubmission(picked[0]?.path.replace(/\/.*/, '') ?? '', {files, notes: []});
    let done = 0;
    const result = await grader.grade(submission, {onCase: () => onProgress(++done, grader.suite.cases.length)});
    return {result, page: studentPage(result)};
  };
}
