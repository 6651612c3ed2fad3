import {digest} from '../../class/digest.ts';

export const studentFolder = 'students';
export const instructorFolder = 'instructor';

export const outFiles = {
  results: 'results.json',
  grades: 'grades.csv',
  classPage: 'index.html',
  changes: 'changes.txt',
  rulings: 'rulings-in-force.csv',
} as const;

export const feedbackZip = 'feedback.zip';

export const similarityFolder = 'similarity';
export const similarityFiles = {pairs: 'similarity.json', page: `${similarityFolder}/index.html`} as const;

export interface Pages {
  readonly studentPage: string;
  readonly instructorPage: string;
}

function slugOf(submission: string): string {
  const letters = [...submission.replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-').replace(/^-|-$/g, '')];
  // A download puts the id last, and that is what tells two long names apart.
  return (letters.length > 48 ? [...letters.slice(0, 31), '-', ...letters.slice(-16)] : letters).join('');
}

/** Gives each submission file names that are its own on any disk, even one that ignores letter case. */
export function pagePlaces(submissions: readonly string[]): (submission: string) => Pages {
  const uses = new Map<string, number>();
  for (const slug of submissions.map((each) => slugOf(each).toLowerCase())) uses.set(slug, (uses.get(slug) ?? 0) + 1);
  return (submission) => {
    const slug = slugOf(submission);
    const isFree = uses.get(slug.toLowerCase()) === 1 && !/^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(slug);
    const name = isFree ? slug : `${slug || 'submission'}.${digest(submission).slice(0, 8)}`;
    return {studentPage: `${studentFolder}/${name}.html`, instructorPage: `${instructorFolder}/${name}.html`};
  };
}
