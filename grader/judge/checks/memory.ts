import type {Run} from '../../run/events.ts';
import type {Unmet} from './unmet.ts';

/** A language that looks after memory itself has no report, and nothing to fail. */
export function checkMemory({memory}: Run): Unmet[] {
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
