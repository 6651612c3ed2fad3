import type {History} from '../../class/saved/history.ts';
import {presumedHistory} from '../../class/saved/migrations.ts';
import type {Graded, SavedResult} from '../../class/saved/store.ts';
import {commentsOn} from '../../score/marks/comments.ts';
import type {Marking} from '../../score/marks/marking.ts';
import type {Adjustments} from './adjustments.ts';
import {formerFindingsOf} from './carry-rulings.ts';
import {type Dossier, decisionsOn, dossierOf} from './decisions.ts';
import {rulingsById} from './rulings.ts';

function historyOf(earlier: SavedResult, submission: string, adjustments: Adjustments): History {
  if (earlier.history) return earlier.history;
  const decisions = decisionsOn({...dossierOf(earlier), submission}, adjustments);
  return presumedHistory(earlier, decisions, adjustments.lastItems);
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
  const past = earlier ? historyOf(earlier, graded.result.submission, adjustments) : graded.history;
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
