import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {MarksLog} from '../grader/class/saved/marks-log.ts';
import {readSaved} from '../grader/class/saved/store.ts';
import type {Entry} from '../grader/score/marks/entry.ts';
import {launchChromium} from '../test/support/browser.ts';
import {linkFrom} from '../test/support/review.ts';
import {type Cuegrade, measure, median} from './measure.ts';
import {writeClass} from './workload.ts';

const students = 2000;
const steps = 40;
const readingMs = 200;

/** From the key until the frame with the next student's source has been drawn. */
const timedStep = `new Promise((done) => {
  const [start, before] = [performance.now(), document.querySelector('.listing')];
  new MutationObserver((_, observer) => {
    if ([before, null].includes(document.querySelector('.listing'))) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(document.body, {childList: true, subtree: true});
  document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'n', bubbles: true}));
})`;

function markEveryOther(out: string): void {
  const entries = Array.from({length: students / 2}, (_, index): Entry[] => {
    const submission = `s${2 * index}`;
    const where = {submission, files: readSaved(out, submission)?.keys.submission ?? ''};
    const signed = {version: 1, at: new Date().toISOString(), by: 'bench', replaces: [] as string[]} as const;
    const says = {text: 'Name this number.', deduction: 0.5};
    return [
      {...signed, id: `m${index}`, change: {kind: 'mark', ...where, key: 'style', value: {points: 2, max: 3}}},
      {...signed, id: `c${index}`, change: {kind: 'comment', ...where, key: `c${index}`, value: {says}}},
    ];
  });
  new MarksLog(out).append(entries.flat());
}

/** Marks a student and opens the next, in a half-marked class whose grades are being written in the background. */
export async function benchReview(folder: string, cuegrade: Cuegrade): Promise<{medianMs: number; slowestMs: number}> {
  const [suite, out] = [join(folder, 'suite.yaml'), join(folder, 'out')];
  mkdirSync(folder, {recursive: true});
  // Everyone fails the case, so that each page has a finding to show.
  const failed = '{stdin: "cat\\nc\\na\\nt\\n", stdout: "You won.\\n"}';
  writeFileSync(suite, `rubric: [{name: style, points: 3, manual: true}]\ncases: [${failed}]\n`);
  await measure(cuegrade('grade', suite, writeClass(join(folder, 'class'), 'python', students), '--out', out));
  markEveryOther(out);
  const browser = await launchChromium();
  const [node = '', ...args] = cuegrade('review', out);
  const server = execa(node, args, {reject: false});
  try {
    const link = await linkFrom(server);
    const page = await browser.newPage({viewport: {width: 1440, height: 900}});
    await page.goto(link);
    await page.locator('.listing').waitFor();
    const timesMs: number[] = [];
    for (let step = 0; step < steps; step += 1) {
      await page.keyboard.press('2');
      await page.waitForTimeout(readingMs);
      timesMs.push(await page.evaluate<number>(timedStep));
    }
    await page.getByText(`${students / 2 - steps} of ${students} to go`).waitFor();
    return {medianMs: median(timesMs), slowestMs: Math.max(...timesMs)};
  } finally {
    server.kill();
    await Promise.all([server, browser.close()]);
  }
}
