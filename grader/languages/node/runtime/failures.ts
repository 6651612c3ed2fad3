import {ownPlaces, ownTrace} from './frames.ts';
import {fs} from './fs.ts';
import type {WriteRecord} from './output.ts';

function report(thrown: unknown, record: WriteRecord): void {
  const {inspect, types}: typeof import('node:util') = require('node:util');
  const error = types.isNativeError(thrown) || thrown instanceof Error ? thrown : undefined;
  const trace = ownTrace(error ? inspect(error) : `Uncaught ${inspect(thrown)}`);
  if (error instanceof RangeError && /allocation failed/i.test(error.message)) record('M');
  const place = ownPlaces(error?.stack)[0];
  const message = ownTrace(String(error?.message ?? inspect(thrown))).slice(0, 1000);
  record('X', error?.name ?? 'Error', message, place?.file ?? '', place?.line ?? '');
  fs.writeSync(2, `${trace}\n`);
}

export function tapFailures(record: WriteRecord): void {
  // Unhandled rejections come here too. A monitor leaves the program's own handlers in charge.
  process.on('uncaughtExceptionMonitor', (thrown) => {
    if (process.listenerCount('uncaughtException') > 0 || process.hasUncaughtExceptionCaptureCallback()) return;
    report(thrown, record);
    process.exit(1);
  });
}
