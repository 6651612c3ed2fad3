import {quote} from '../../phrasing.ts';
import type {CheckOf} from '../../suite/model.ts';
import {holdsText} from './find-text.ts';
import type {CheckKind} from './kind.ts';
import {type Unmet, wrong} from './unmet.ts';

function checkForbids({texts}: CheckOf<'forbids'>, stdout: string): Unmet[] {
  return texts
    .filter((text) => holdsText(stdout, text))
    .map((text) => ({
      ...wrong(`The output must not contain ${quote(text)}, but it does.`, `prints ${quote(text)}`),
      printed: text,
      subject: text,
    }));
}

export const forbids: CheckKind<'forbids'> = {
  unmet: (check, {stdout}) => checkForbids(check, stdout),
  forNewGame: ({ofSuite}) => ofSuite,
};
