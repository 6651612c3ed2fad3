import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {packageRoot} from '../grader/installation.ts';
import {makeFolder} from '../grader/run/system/folders.ts';
import {launchChromium} from '../test/support/browser.ts';
import {type Cuegrade, measure} from './measure.ts';

/** How long a student takes to read a report and save a change, at the very least. */
const pauseMs = 3000;

/** Milliseconds from opening the exported hangman page to its first result, and then to each of five more. */
export async function timeCheckPage(folder: string, sample: string, cuegrade: Cuegrade): Promise<number[]> {
  const path = join(makeFolder(folder), 'check.html');
  await measure(cuegrade('export', 'page', 'hangman', '--out', path));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const times: number[] = [];
    let start = performance.now();
    await page.goto(pathToFileURL(path).href);
    while (times.length < 6) {
      await page.setInputFiles('#files', join(packageRoot, 'cases/hangman/submissions/correct', sample));
      const {score, max} = JSON.parse(
        (await (await page.waitForSelector('[data-result]')).getAttribute('data-result')) ?? '',
      );
      times.push(performance.now() - start);
      if (score !== max) throw new Error(`${sample} scored ${score} of ${max} in the page`);
      await page.evaluate(() => document.getElementById('report')?.removeAttribute('data-result'));
      await page.waitForTimeout(pauseMs);
      start = performance.now();
    }
    return times;
  } finally {
    await browser.close();
  }
}
