import {quote} from '../../phrasing.ts';
import type {CheckOf} from '../../suite/model.ts';
import {holdsText} from './find-text.ts';
import type {CheckKind} from './kind.ts';
import {ofOutput, type Unmet, wrong} from './unmet.ts';

function checkContains({texts}: CheckOf<'contains'>, stdout: string): Unmet[] {
  return texts
    .filter((text) => !holdsText(stdout, text))
    .map((text) => {
      const but = stdout.includes(text) ? 'has it only as part of another number' : 'does not';
      return {
        ...wrong(`The output should contain ${quote(text)}, but it ${but}.`, `never prints ${quote(text)}`),
        subject: text,
      };
    });
}

export const contains: CheckKind<'contains'> = {
  unmet: (check, {stdout}) => checkContains(check, stdout).map(ofOutput),
  forNewGame: ({ofSuite}) => ofSuite,
};
