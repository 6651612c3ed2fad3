import type {Files} from '../files.ts';
import type {Launch} from '../languages/builder.ts';
import type {PreparedCall} from '../languages/calls/call.ts';
import type {LanguageId} from '../suite/model.ts';
import type {CellPlan} from './cell/cell.ts';
import type {CallRequest, RunRequest} from './events.ts';

/** All that is needed to start a built program, whether from a language's builder or a suite's `run:`. */
export interface Recipe {
  /** Copied into the working folder for each case. */
  readonly files: Files;
  readonly tapped: boolean;
  readonly outOfMemory?: RegExp;
  readonly loadsPackages?: boolean;
  readonly lacks?: Launch['lacks'];
  /** Folders of ours, as the program sees them, to take out of its error messages. */
  readonly ownFolders: readonly string[];
  plan(request: RunRequest): CellPlan;
  command(request: RunRequest): string[];
  /** Only a sanitised build has this. */
  readonly memoryFaultsIn?: Launch['memoryFaultsIn'];
  /** Only a build with a harness has this. */
  prepareCall?(call: CallRequest): PreparedCall & {readonly language: LanguageId};
}
