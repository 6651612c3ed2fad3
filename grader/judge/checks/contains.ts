import {quote} from '../../phrasing.ts';
import type {CheckOf} from '../../suite/model.ts';
import {type Unmet, withLf, wrong} from './unmet.ts';

export function checkContains({texts}: CheckOf<'contains'>, stdout: string): Unmet[] {
  return texts
    .filter((text) => !withLf(stdout).includes(withLf(text)))
    .map((text) => wrong(`The output should contain ${quote(text)}, but it does not.`, `never prints ${quote(text)}`));
}
