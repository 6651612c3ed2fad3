import type {SourceLine} from '../../result.ts';
import type {CommentPlace, Wording} from './entry.ts';
import type {Marking, Versions} from './marking.ts';

export type SourceTexts = readonly (readonly [path: string, text: string])[];

export interface GivenComment {
  readonly versions: Versions<'comment'>;
  readonly wording: Wording;
  readonly reusable?: string;
  readonly place?: CommentPlace;
}

/** Without the suite's own files, which a student may not be meant to see. */
export function ownSources({
  sources,
  provided = [],
}: {
  sources: SourceTexts;
  provided?: readonly string[];
}): SourceTexts {
  return sources.filter(([path]) => !provided.includes(path));
}

export function linesOf(text: string): string[] {
  return text.replace(/(\r\n?|\n)$/, '').split(/\r\n?|\n/);
}

/** Follows a line that has moved in a resubmission. Undefined if it is gone. */
export function lineNow({file, line, quote}: CommentPlace, sources: SourceTexts): SourceLine | undefined {
  const named = sources.filter(([path]) => path === file);
  for (const [path, text] of named.length > 0 ? named : sources) {
    const same = linesOf(text).flatMap((each, index) => (each.trim() === quote ? [index + 1] : []));
    const [nearest] = same.sort((first, second) => Math.abs(first - line) - Math.abs(second - line));
    if (nearest) return {file: path, line: nearest};
  }
  return undefined;
}

/** Those on the whole submission first, and then in the order of the source. */
export function commentsOn(submission: string, marking: Marking): GivenComment[] {
  const comments = marking.all('comment', submission).flatMap((versions): GivenComment[] => {
    const {value} = versions[0].change;
    if (!value) return [];
    const {says, place} = value;
    if (typeof says !== 'string') return [{versions, wording: says, place}];
    const wording = marking.get('reusable', says)?.[0].change.value;
    return wording ? [{versions, wording, reusable: says, place}] : [];
  });
  const order = ({place, versions}: GivenComment): string =>
    `${place?.file ?? ''}\0${String(place?.line ?? 0).padStart(9)}${versions[0].at}`;
  return comments.sort((first, second) => (order(first) < order(second) ? -1 : 1));
}

/** A reusable comment takes its points once, on however many lines it stands. */
export function deductionOf(comment: GivenComment, all: readonly GivenComment[]): number {
  const first = comment.reusable ? all.find(({reusable}) => reusable === comment.reusable) : comment;
  return first === comment ? comment.wording.deduction : 0;
}
