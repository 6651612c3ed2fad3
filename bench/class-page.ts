import {pathToFileURL} from 'node:url';
import {launchChromium} from '../test/support/browser.ts';
import {median} from './measure.ts';

/**
 * The time from asking for a class page until it is loaded, its script has run and a frame is on screen: the median
 * of some visits, each in a new tab with nothing cached. Starting the browser is not counted.
 */
export async function classPageOpenMs(indexPath: string, visits = 3): Promise<number> {
  const browser = await launchChromium();
  try {
    const timesMs: number[] = [];
    for (let visit = 0; visit < visits; visit += 1) {
      const page = await browser.newPage({viewport: {width: 1440, height: 900}});
      await page.goto(pathToFileURL(indexPath).href);
      await page.locator('#count:not(:empty)').waitFor();
      // The second callback comes after the first one's frame was drawn. The clock starts with the navigation.
      timesMs.push(
        await page.evaluate<number>(
          'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now()))))',
        ),
      );
      await page.close();
    }
    return median(timesMs);
  } finally {
    await browser.close();
  }
}
