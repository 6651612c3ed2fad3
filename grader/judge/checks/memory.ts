import type {Run} from '../../run/events.ts';
import type {CheckKind} from './kind.ts';
import type {Unmet} from './unmet.ts';

/** A language that looks after memory itself has no report, and nothing to fail. */
function checkMemory({memory}: Run): Unmet[] {
  if (memory?.kind !== 'fault') return [];
  return [
    {
      status: 'wrong',
      message: `The program ${memory.message}`,
      cause: memory.cause,
      source: memory.source,
      subject: memory.code,
    },
  ];
}

export const memoryCheck: CheckKind<'memory-check'> = {
  unmet: (_, {run}) => checkMemory(run),
};
