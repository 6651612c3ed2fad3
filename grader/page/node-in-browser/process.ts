export {Buffer} from './buffer.ts';

/** What the grader asks of its process. Having no `versions` tells libraries that this is not Node. */
export const process = {env: {}, platform: 'browser', cwd: (): string => '/'};

/** A timer takes 4 ms in a browser, and the zip reader waits several times for each entry. */
export const setImmediate = (work: () => void): void => queueMicrotask(work);
