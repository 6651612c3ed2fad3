import {statSync} from 'node:fs';
import {UsageError} from '../../errors.ts';
import type {ClassItem} from '../../lms/hand-in.ts';
import {inMegabytes} from '../../submission/limits.ts';
import {UnreadableSubmission} from '../../submission/model.ts';
import {kindOfPath} from '../../submission/read.ts';
import {isZip} from '../../submission/reading/listing.ts';
import type {OpenZip} from '../../submission/reading/zip.ts';
import type {DateOrder} from '../../written-time.ts';
import {findRoster} from './find-roster.ts';
import {classLimits} from './limits.ts';
import type {Roster} from './roster.ts';
import {itemsInZip, itemsOnDisk} from './tree.ts';

export interface OpenClass extends Roster {
  close(): void;
}

export interface IntakeOptions {
  /** The suite's `program`. */
  readonly program?: string;
  /** The suite's `late.dates`, which can tell the order of attempts. */
  readonly dates?: DateOrder;
  readonly exclude: readonly string[];
}

async function itemsInClassZip(path: string, zips: OpenZip[]): Promise<ClassItem[]> {
  if (statSync(path).size > classLimits.zipBytes) {
    throw new UsageError(`${path} is over ${inMegabytes(classLimits.zipBytes)}. Unpack it, and give the folder.`);
  }
  const {openZip} = await import('../../submission/reading/zip.ts');
  const zip = await openZip(path, path, classLimits.zipEntries).catch((error: unknown) => {
    if (!(error instanceof UnreadableSubmission)) throw error;
    const advice = isZip(path)
      ? 'Download it again, or unpack it and give the folder.'
      : 'To grade one program, use check.';
    throw new UsageError(`${error.message} ${advice}`);
  });
  zips.push(zip);
  return itemsInZip(zip.files, zip.folders);
}

/** Lists a class's submissions from a folder or a zip, without reading any of them. */
export async function openClass(path: string, {program, dates, exclude}: IntakeOptions): Promise<OpenClass> {
  const zips: OpenZip[] = [];
  function close(): void {
    for (const zip of zips) zip.close();
  }
  try {
    const items =
      kindOfPath(path, 'class') === 'folder' ? itemsOnDisk(path, exclude) : await itemsInClassZip(path, zips);
    const roster = await findRoster(items, {program, dates, zips});
    const count = roster.handIns.length;
    if (count > 0 && count <= classLimits.submissions) return {...roster, close};
    const advice = 'Give an LMS download, or a folder with a folder or a file per student.';
    throw new UsageError(
      count === 0
        ? [`${path} holds no submissions.`, advice, ...roster.remarks].join(' ')
        : `${path} holds ${count} submissions, and the limit is ${classLimits.submissions}. Split the class.`,
    );
  } catch (error) {
    close();
    throw error;
  }
}
