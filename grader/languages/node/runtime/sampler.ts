import {workingFolder} from './frames.ts';
import {startThread} from './thread.ts';
import {mostFrames} from './whereabouts.ts';

/** A busy program lets no timer run, so another thread pauses it as a debugger would. This runs as that thread. */
function sample(load: NodeJS.Require, mark: string, folder: string, most: number): void {
  const {Session}: typeof import('node:inspector') = load('node:inspector');
  const {writeSync}: typeof import('node:fs') = load('node:fs');
  const {fileURLToPath}: typeof import('node:url') = load('node:url');
  const session = new Session();
  const paths = new Map<string, string>();
  session.connectToMainThread();
  session.on('Debugger.scriptParsed', ({params: {scriptId, url}}) => {
    const path = url.startsWith('file:') ? fileURLToPath(url) : url;
    if (path.startsWith(folder)) paths.set(scriptId, path.slice(folder.length).replaceAll('\\', '/'));
  });
  session.on('Debugger.paused', ({params: {callFrames}}) => {
    const frames = callFrames.flatMap(({location: {scriptId, lineNumber}}) =>
      paths.has(scriptId) ? [`${paths.get(scriptId)}:${lineNumber + 1}`] : [],
    );
    writeSync(1, `\x01${mark}${['L', 'busy', ...frames.slice(0, most)].join('\t')}\n`);
    session.post('Debugger.resume');
  });
  session.post('Debugger.enable');
  setInterval(() => session.post('Debugger.pause'), 5);
}

export function startSampling(mark: string): void {
  startThread(sample, mark, workingFolder, mostFrames);
}
