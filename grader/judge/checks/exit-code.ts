import type {Run} from '../../run/events.ts';
import type {CheckOf} from '../../suite/model.ts';
import type {CheckKind} from './kind.ts';
import {type Unmet, wrong} from './unmet.ts';

function checkExitCode({code: wanted}: CheckOf<'exit-code'>, {ending}: Run): Unmet[] {
  if (ending.kind !== 'exited' || ending.code === wanted) return [];
  if (wanted === 'nonzero') {
    const message = 'The program should report failure with an exit code other than 0, but it exited with code 0.';
    return ending.code === 0 ? [wrong(message, 'exit code 0 on failure')] : [];
  }
  const message = `The program should exit with code ${wanted}, but it exited with code ${ending.code}.`;
  return [wrong(message, `exit code ${ending.code} in place of ${wanted}`)];
}

export const exitCode: CheckKind<'exit-code'> = {
  unmet: (check, {run}) => checkExitCode(check, run),
  forNewGame({ofBase, run: {ending}}) {
    if (!ofBase || ending.kind !== 'exited') return undefined;
    return ofBase.code === 'nonzero' && ending.code !== 0 ? ofBase : {kind: 'exit-code', code: ending.code};
  },
};
