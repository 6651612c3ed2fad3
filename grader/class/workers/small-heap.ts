import {setFlagsFromString} from 'node:v8';

/**
 * V8 lets a process's garbage grow to several times what it uses. This about halves the memory of one that grades a
 * class, and sets no limit. The result puts V8's own settings back, since compiled code is kept only under those.
 */
export function keepHeapSmall(): () => void {
  setFlagsFromString('--heap-growing-percent=30 --semi-space-growth-factor=1');
  return () => setFlagsFromString('--heap-growing-percent=0 --semi-space-growth-factor=2');
}
