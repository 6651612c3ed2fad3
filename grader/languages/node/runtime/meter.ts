import {startThread} from './thread.ts';

/** A busy program lets no timer run, so this runs as another thread. */
function report(load: NodeJS.Require, path: string): void {
  const {ftruncateSync, openSync}: typeof import('node:fs') = load('node:fs');
  const descriptor = openSync(path, 'r+');
  setInterval(() => {
    const {user, system} = process.cpuUsage();
    ftruncateSync(descriptor, Math.ceil((user + system) / 1000));
  }, 50);
}

/** Tells the runner how much CPU time the program has used, on systems where the runner cannot see that. */
export function startMeter(path: string): void {
  startThread(report, path);
}
