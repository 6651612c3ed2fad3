import type {Validator} from '../../suite/model.ts';
import type {Ending} from '../events.ts';

export type ValidatorRole = 'checker' | 'interactor';

/** The exit codes of Kattis's protocol. */
export const accepts = 42;
export const rejects = 43;

/** What a case's checker or interactor is given. The program that it judges gets none of it. */
export interface ValidationRequest {
  readonly role: ValidatorRole;
  readonly validator: Validator;
  readonly answer: string;
  /** Its compiler's words and its crash's trace quote its source, and so are kept from a student's result. */
  readonly isForStaff?: boolean;
}

/** Both sides waited for input. */
export type Deadlock =
  /** One side had printed this, and it was still in its buffer. */
  | {readonly kind: 'unflushed'; readonly side: 'program' | 'interactor'; readonly held: string}
  | {readonly kind: 'both-waiting'};

/** What a checker or interactor did. */
export type Validation =
  | {readonly kind: 'not-built'; readonly message: string}
  | {
      readonly kind: 'ran';
      readonly ending: Ending;
      readonly teamMessage: string;
      readonly judgeMessage: string;
      readonly stderr: string;
      /** An interactor ended while the program still ran. */
      readonly endedFirst?: boolean;
      readonly deadlock?: Deadlock;
      /** Known only where it has crashed, and there is a reference to try it with. */
      readonly acceptsReference?: boolean;
    };

/** Whether a validator ended by itself without giving a verdict. */
export function hasCrashed({ending}: {readonly ending: Ending}): boolean {
  return ending.kind === 'signal' || (ending.kind === 'exited' && ending.code !== accepts && ending.code !== rejects);
}
