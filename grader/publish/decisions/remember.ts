import {digestOfValue} from '../../class/digest.ts';
import type {History} from '../../class/saved/history.ts';
import type {Graded, SavedResult} from '../../class/saved/store.ts';
import {commentsOn} from '../../score/marks/comments.ts';
import type {Marking} from '../../score/marks/marking.ts';
import {scoreOf} from '../../score/score.ts';
import type {Adjustments} from './adjustments.ts';
import {formerFindingsOf} from './carry-rulings.ts';
import {type Dossier, decisionsOn, dossierOf} from './decisions.ts';
import {rulingsById} from './rulings.ts';

/** Version 0.1.0 kept no history. Today's rows are taken to have been made on the result that it saved. */
function presumedHistory(earlier: SavedResult, submission: string, adjustments: Adjustments): History {
  const {max} = scoreOf(earlier);
  const worths = new Map(adjustments.lastItems.map((item) => [item.name, item.max]));
  const hadOverrides = earlier.standing.overrides !== digestOfValue([]);
  const bases = decisionsOn({...dossierOf(earlier), submission}, adjustments)
    .filter(({kind}) => kind !== 'override' || hadOverrides)
    .map(({key, item = ''}) => [key, {files: earlier.keys.submission, worth: worths.get(item)}] as const);
  const scores = [earlier.standing.score, earlier.before?.score];
  const grades = scores.flatMap((score) => (typeof score === 'number' ? [[score, max] as const] : []));
  return {bases, entries: [], formerFindings: [], grades};
}

/** The entries that bear on a submission's score or feedback. */
function entriesFor({submission, findings}: Dossier, marking: Marking): string[] {
  return [
    ...marking.all('mark', submission),
    ...marking.all('comment', submission),
    ...commentsOn(submission, marking).map(({reusable = ''}) => marking.get('reusable', reusable)),
    ...findings.map(({id}) => marking.get('ruling', id)),
  ].flatMap((versions) => versions?.[0].id ?? []);
}

/** The history that `graded` is saved with. It has one of its own already if it comes from a shard. */
export function historyFor(graded: Graded, earlier: SavedResult | undefined, adjustments: Adjustments): History {
  const {marking} = adjustments;
  const past = earlier
    ? (earlier.history ?? presumedHistory(earlier, graded.result.submission, adjustments))
    : graded.history;
  const dossier = {...dossierOf(graded), history: past};
  const lost = past?.entries.filter((id) => !marking.entries.has(id)) ?? [];
  return {
    bases: decisionsOn(dossier, adjustments).flatMap(({kind, key, basis}) => {
      // A row that was written while its student had handed in nothing was not made on these files.
      const wasUnmatched = !earlier && adjustments.lastUnmatched.includes(key);
      return kind === 'mark' ? [] : [[key, wasUnmatched ? {...basis, files: ''} : basis]];
    }),
    entries: [...new Set([...entriesFor(dossier, marking), ...lost])].sort(),
    formerFindings: formerFindingsOf(graded, earlier ?? graded, rulingsById(adjustments)),
    grades: past?.grades ?? [],
  };
}
