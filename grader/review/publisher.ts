import {constants, setPriority} from 'node:os';
import {resolve} from 'node:path';
import {execa} from 'execa';
import {builtFile} from '../installation.ts';
import {stampOf} from '../publish/decisions/adjustments.ts';
import type {GradedFolder} from './graded-folder.ts';
import type {Publication} from './views.ts';

const lookMs = 1000;
/** A large class takes a while to write, and should keep the machine busy for only a small part of the time. */
const restPerWork = 3;

export interface Publisher {
  publication(folder: GradedFolder): Publication;
  stop(): Promise<void>;
}

export function isPublished({state, adjustments}: GradedFolder): boolean {
  return state.decisions === stampOf(adjustments);
}

/** Keeps the gradebook and the feedback up with every decision. Another process writes them, so the page never waits. */
export function startPublisher(folder: () => Promise<GradedFolder>): Publisher {
  const stopping = new AbortController();
  let problem: string | undefined;
  let work = Promise.resolve();
  let timer = setTimeout(look, lookMs);

  async function publish(): Promise<void> {
    const now = await folder();
    if (isPublished(now)) return;
    const words = [builtFile('cuegrade.cjs'), 'review', resolve(now.out), '--write'];
    const child = execa(process.execPath, words, {reject: false, stdout: 'ignore', cancelSignal: stopping.signal});
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    problem = (await child).stderr.replace(/^cuegrade: /, '') || undefined;
  }

  function look(): void {
    const start = performance.now();
    // A folder that cannot be read fails the page's own requests too, and it says why.
    work = publish()
      .catch(() => undefined)
      .then(() => {
        if (!stopping.signal.aborted) timer = setTimeout(look, lookMs + restPerWork * (performance.now() - start));
      });
  }

  return {
    publication: (now) => (isPublished(now) ? {isCurrent: true} : {isCurrent: false, problem}),
    stop() {
      clearTimeout(timer);
      stopping.abort();
      return work;
    },
  };
}
