import type {Owner} from './cell.ts';
import {idsIn, processState, readProc, readProcLink} from './proc.ts';

/**
 * Lists the live processes of an uncontained run, also those that left its session: by descent, by their hold on the
 * cell's files, or by the user that the cell has to itself. `older` are the ids that were there before it.
 */
export function processFinder(
  older: ReadonlySet<string>,
  leader: number,
  cellFolder: string,
  owner?: Owner,
): () => string[] {
  const members = new Set([String(leader)]);
  const belongs = (id: string): boolean =>
    owner
      ? readProc(`/proc/${id}/status`)?.includes(`\nUid:\t${owner.uid}\t`) === true
      : ['cwd', 'fd/1', 'fd/2'].some((link) => readProcLink(`/proc/${id}/${link}`)?.startsWith(`${cellFolder}/`));
  return () => {
    const present = idsIn('/proc').filter((id) => !older.has(id));
    // An id that has gone may come back as a stranger's.
    for (const id of members) if (!present.includes(id)) members.delete(id);
    return present.filter((id) => {
      const state = processState(`/proc/${id}`);
      // A child of ours is some cell's leader, and until it starts its program it holds what we hold.
      if (!state || state.dead || (state.parent === String(process.pid) && id !== String(leader))) return false;
      if (state.session === String(leader) || members.has(state.parent) || belongs(id)) members.add(id);
      return members.has(id);
    });
  };
}
