import type {Run, RunRequest} from './events.ts';
import {settingOf} from './request.ts';

const metLimit = ({ending}: Run): boolean => ['timeout', 'memory-limit', 'output-limit'].includes(ending.kind);

/**
 * A called file runs whole, and so may try out its functions for longer than a case allows, or start a program that
 * never ends. That is no fault of the function's, so the call is then made again without such asides.
 */
export class CallAsides {
  /** The settings under which the file never finishes loading, whatever the call. */
  readonly #stuckUnder = new Set<string>();

  async run(request: RunRequest, runOnce: (request: RunRequest) => Promise<Run>): Promise<Run> {
    const {call} = request;
    if (!call) return runOnce(request);
    const setting = () => settingOf({...request, call: undefined});
    if (this.#stuckUnder.size === 0 || !this.#stuckUnder.has(setting())) {
      const run = await runOnce(request);
      if (run.asides === undefined || (run.asides === 'finished' && !metLimit(run))) return run;
      if (run.asides === 'stuck' && metLimit(run)) this.#stuckUnder.add(setting());
    }
    const run = await runOnce({...request, call: {...call, skipsAsides: true}});
    return metLimit(run) ? run : {...run, asides: 'skipped'};
  }
}
