import {resolve} from 'node:path';
import {type GradingOptions, type GradingSummary, withGrading} from '../../class/grade-class.ts';
import {readShards} from '../../class/read-shards.ts';
import {MarksLog} from '../../class/saved/marks-log.ts';
import {UsageError} from '../../errors.ts';
import {realPath} from '../../submission/disk.ts';
import type {Suite} from '../../suite/model.ts';
import type {ReportOptions} from '../decisions/adjustments.ts';
import {type ClassOutcome, type PublishOptions, publishClass} from './publish.ts';

export type GradeClassOptions = PublishOptions & GradingOptions;
export type GradedClass = ClassOutcome & GradingSummary;

/** Grades a folder or an LMS zip into `options.out`. Called again, it runs only what has changed or did not finish. */
export async function gradeClass(suite: Suite, classPath: string, options: GradeClassOptions): Promise<GradedClass> {
  const {out, gradebook, overrides, rulings, extensions, times} = options;
  if (out === '') throw new UsageError('--out is empty. Name a folder for the results.');
  if (realPath(out) === realPath(classPath)) throw new UsageError('--out is the class itself. Name another folder.');
  const ownFiles = [out, gradebook, overrides, rulings, extensions, times]
    .flat()
    .flatMap((path) => (path ? resolve(path) : []));
  return withGrading(suite, classPath, {...options, ownFiles}, (source) => publishClass(source, options));
}

/** Joins the `out` folders of runs made with `shard`, into what one run would have written. */
export async function mergeShards(folders: readonly string[], options: ReportOptions): Promise<ClassOutcome> {
  const shards = readShards(folders);
  if (folders.some((folder) => realPath(folder) === realPath(options.out))) {
    throw new UsageError(`--out ${options.out} is one of the shards. Name another folder.`);
  }
  const log = new MarksLog(options.out);
  for (const folder of folders) log.takeFrom(folder);
  const outcome = await publishClass(shards, options, {shards: folders});
  return {...outcome, remarks: [...outcome.remarks, ...shards.remarks()]};
}
