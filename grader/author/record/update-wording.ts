import type {Suite} from '../../suite/model.ts';
import {inline} from '../../suite/writing/emit.ts';
import type {WrittenSuite} from '../../suite/yaml/read.ts';
import {saveWording, wordingAfterRecording} from '../wording.ts';
import type {Terminal} from './terminal.ts';

/**
 * Writes or adjusts `wording` after the named cases are first recorded. A suite that had cases and no `wording` gets
 * none.
 */
export function updateWording(recorded: WrittenSuite, names: readonly string[], terminal: Terminal): Suite {
  const rule = names.length > 0 ? wordingAfterRecording(recorded, names) : undefined;
  if (!rule) return recorded.suite;
  const {suite} = saveWording(recorded, rule);
  if (!recorded.suite.wording)
    terminal.write(`Added "wording: ${inline({...rule})}", so that a typo is charged once.\n`);
  return suite;
}
