import {existsSync} from 'node:fs';
import {join} from 'node:path';
import type {ResultSource} from '../../class/result-source.ts';
import {marksFolder} from '../../class/saved/marks-log.ts';
import {type Graded, type RunState, readSaved} from '../../class/saved/store.ts';
import {inShard} from '../../class/shard.ts';
import {UsageError} from '../../errors.ts';

const studentsSampled = 20;

/**
 * Whether two suites have no case in common. Across builds of cuegrade the cases are compared by name, since their
 * digests differ.
 */
function sharesNoCase(
  {keys}: Graded,
  now: Pick<Graded['keys'], 'cases' | 'grader'>,
  part: 'name' | 'content',
): boolean {
  const at = part === 'content' && keys.grader === now.grader ? 1 : 0;
  return !keys.cases.some((each) => now.cases.some((other) => other[at] === each[at]));
}

function holdsDecisions(out: string, {instructorFiles = {}, sheet}: RunState): boolean {
  return existsSync(join(out, marksFolder)) || sheet !== undefined || Object.values(instructorFiles).flat().length > 0;
}

/**
 * Refuses to grade another assignment into a folder, where the first one's decisions would be applied to it. There are
 * three signs: the suite has another name, it has no case left as it was, and most students have other files. Any one
 * of them is an ordinary edit or a new download.
 */
export async function checkSameAssignment(source: ResultSource, out: string, last: RunState): Promise<void> {
  const before = inShard(last.subject.identities, last.subject.shard).map(({submission}) => submission);
  const now = new Set(inShard(source.outline.identities, source.outline.shard).map(({submission}) => submission));
  const sample = before.filter((each) => now.has(each)).slice(0, studentsSampled);
  const earlier = readSaved(out, sample[0] ?? before[0] ?? '');
  if (!earlier || !source.preview) return;
  const {suite, keys} = source.preview;
  const isRenamed = earlier.result.suite !== suite;
  const isRewritten = sharesNoCase(earlier, keys, 'content');
  if (!isRenamed && !isRewritten) return;
  let changed = 0;
  for (const submission of sample) {
    if (readSaved(out, submission)?.keys.submission !== (await source.preview.filesOf(submission))) changed++;
  }
  // A few changed submissions are only resubmissions. They suggest another assignment only if the suite has changed
  // too.
  const isTelling = changed >= 3 || isRenamed || sharesNoCase(earlier, keys, 'name');
  const isOtherWork = isTelling && (sample.length === 0 || changed > sample.length / 2);
  const signs = [
    isRenamed && `this suite is called "${suite}"`,
    isRewritten && 'none of its cases is the same',
    isOtherWork && "most students' files are different",
  ].filter((sign) => sign !== false);
  if (signs.length < (holdsDecisions(out, last) ? 2 : 3)) return;
  throw new UsageError(
    `${out} holds the results of "${earlier.result.suite}", and this looks like another assignment: ${signs.join(', and ')}. Give it its own --out. If it is the same assignment, add --same-assignment.`,
  );
}
