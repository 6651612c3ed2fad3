import type {Suite} from '../../suite/model.ts';
import {inline} from '../../suite/writing/emit.ts';
import type {WrittenSuite} from '../../suite/yaml/read.ts';
import {saveWording, wordingAfterRecording} from '../wording.ts';
import type {Terminal} from './terminal.ts';

/** Follows the first recording of the cases named. An older suite without `wording` is left to score as it does. */
export function updateWording(recorded: WrittenSuite, names: readonly string[], terminal: Terminal): Suite {
  const rule = names.length > 0 ? wordingAfterRecording(recorded, names) : undefined;
  if (!rule) return recorded.suite;
  const {suite} = saveWording(recorded, rule);
  if (!recorded.suite.wording)
    terminal.write(`Added "wording: ${inline({...rule})}", so that a typo is charged once.\n`);
  return suite;
}
