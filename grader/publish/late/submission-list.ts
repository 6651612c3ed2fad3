import type {ClassOutline} from '../../class/saved/store.ts';
import {decodeText} from '../../decode-text.ts';
import {allLms} from '../../lms/registry.ts';
import type {SubmissionList} from '../../lms/timing.ts';
import type {Findable} from '../../score/overrides/match.ts';
import {readBytes} from '../../table/table.ts';

/**
 * Recognises a list by its contents, since a browser may save it under any name. A page beyond the last is an empty
 * list.
 */
const json = /\{\s*"\w+"\s*:|^\s*(while\(1\);)?\s*\[\s*\]\s*$/;

/** Reads those of the `--times` files that are an LMS's own list of submissions. The rest are `tables`. */
export function readSubmissionList(
  paths: readonly string[],
  {identities, receipts = [], platform}: ClassOutline,
): {list?: SubmissionList & {readonly lms: string}; tables: string[]} {
  const files = paths.map((path) => ({path, text: decodeText(readBytes(path))}));
  const pages = files.filter(({text}) => json.test(text));
  const tables = files.filter((file) => !pages.includes(file)).map(({path}) => path);
  const readers = allLms.filter(({readSubmissions}) => readSubmissions);
  // The download may have been sorted into folders, and so no longer show where it is from.
  const lms = readers.find(({name}) => name === platform) ?? readers[0];
  if (pages.length === 0 || !lms?.readSubmissions) return {tables};
  const names = new Map(lms.name === platform ? receipts.map((each) => [each.submission, each.names]) : []);
  const everyone = identities.map(({submission, students = [], members = []}: Findable) => {
    // A sheet has the LMS's own id first.
    const ids = members.length > 0 ? members.map((each) => each.ids[0]) : students.map(({id}) => id);
    return {submission, ids: ids.filter((id) => id !== undefined), names: names.get(submission) ?? []};
  });
  return {list: {...lms.readSubmissions(pages, everyone), lms: lms.name}, tables};
}
