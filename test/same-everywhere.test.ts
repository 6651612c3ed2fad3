import {expect, onTestFinished, test} from 'vitest';
import {checkPath} from '../grader/grading/check.ts';
import {openGrader} from '../grader/grading/grader.ts';
import {loadSuite} from '../grader/suite/load.ts';
import {launchChromium} from './support/browser.ts';
import {exportedPage, openedPage} from './support/page.ts';
import {laidOut, tables, told} from './support/same-everywhere.ts';
import {needs} from './support/tools.ts';

test.for(Object.keys(tables))(
  '%s: check, the portable path and a German page in Tokyo agree',
  async (name, context) => {
    needs(context, 'chromium', 'python3');
    const {suite, rows} = await laidOut(tables[name]);
    const [browser, portable] = await Promise.all([launchChromium(), openGrader(loadSuite(suite), {portable: true})]);
    onTestFinished(() => Promise.all([browser.close(), portable.close()]));
    const {path} = await exportedPage(suite, '--any-language');
    const {check} = await openedPage(browser, path, {locale: 'de-DE', timezoneId: 'Asia/Tokyo'});
    for (const row of rows) {
      expect.soft(told(await checkPath(portable, row.path)), `${row.name}, portable`).toEqual(row.expected);
      expect.soft(told(await check(row.path)), `${row.name}, in the page`).toEqual(row.expected);
    }
  },
);
