import type {RunnerOptions} from '../build/runner.ts';
import type {RunnerFlags} from './command.ts';

export function runnerOptions(
  {sandbox, python, jobs}: RunnerFlags,
  wanted: 'auto' | 'required' = 'auto',
): RunnerOptions {
  return {
    sandbox: sandbox ? wanted : 'off',
    python,
    jobs,
    onWarning: (text) => process.stderr.write(`warning: ${text}\n`),
  };
}
