import type {RuntimeHooks} from '../../../runtime/hooks.ts';
import type {Twister} from '../../../runtime/twister.ts';
import {mostLogged} from './clock.ts';
import {ownPlaces} from './frames.ts';
import type {WriteRecord} from './output.ts';

type LogDraw = RuntimeHooks['draw'];

export function drawLogger(record: WriteRecord): LogDraw {
  let draws = 0;
  return function logDraw(call, args, result) {
    if (draws >= mostLogged) return;
    const here: {stack?: string} = {};
    Error.captureStackTrace(here, logDraw);
    // The runtime takes its entropy from `Math.random`, which is no draw of the program's.
    if (call === 'Math.random' && here.stack?.split('\n')[2]?.includes(__filename)) return;
    const place = ownPlaces(here.stack)[0];
    draws += 1;
    record('D', call, result, place?.file ?? '', place?.line ?? '', ...args);
  };
}

function seededFractions(seed: string): () => number {
  let twister: Twister | undefined;
  return () => {
    if (!twister) {
      const {seedKey}: typeof import('../../../runtime/seed-key.ts') = require('../../../runtime/seed-key.ts');
      const generators: typeof import('../../../runtime/twister.ts') = require('../../../runtime/twister.ts');
      twister = new generators.Twister(seedKey(BigInt(seed)));
    }
    return twister.fraction();
  };
}

/** With a seed, `Math.random` gives what Python's `random.random` would, from a generator of its own. */
export function tapMathRandom(seed: string | undefined, logDraw?: LogDraw): void {
  const next = seed === undefined ? Math.random : seededFractions(seed);
  Math.random = function random() {
    const value = next();
    logDraw?.('Math.random', [], String(value));
    return value;
  };
}
