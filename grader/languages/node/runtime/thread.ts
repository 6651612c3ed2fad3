/** Runs `work` on a thread that does not keep the program alive. It is sent as text, so it can use only its parameters. */
export function startThread<Values extends unknown[]>(
  work: (load: NodeJS.Require, ...values: Values) => void,
  ...values: Values
): void {
  const {Worker}: typeof import('node:worker_threads') = require('node:worker_threads');
  const code = `(${work})(require, ...${JSON.stringify(values)})`;
  // Without streams of its own, it would take over the program's.
  new Worker(code, {eval: true, execArgv: [], stdout: true, stderr: true}).on('error', () => {}).unref();
}
