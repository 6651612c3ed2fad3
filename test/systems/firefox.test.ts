import {firefox} from 'playwright-core';
import {expect, onTestFinished, test} from 'vitest';
import {exportedPage, openedPage} from '../support/page.ts';
import {laidOut, tables, told} from '../support/same-everywhere.ts';
import {findTool, needs} from '../support/tools.ts';

test.for(Object.keys(tables))('%s: a page in Firefox, in Tokyo, agrees with check', async (name, context) => {
  needs(context, 'firefox-esr', 'python3');
  const {suite, rows} = await laidOut(tables[name]);
  // This channel drives an ordinary Firefox, and not Playwright's own build.
  const options = {
    channel: 'moz-firefox',
    executablePath: findTool('firefox-esr'),
    env: {...process.env, TZ: 'Asia/Tokyo'},
  };
  const browser = await firefox.launch(options);
  onTestFinished(() => browser.close());
  const {check} = await openedPage(browser, (await exportedPage(suite, '--any-language')).path);
  for (const row of rows) expect.soft(told(await check(row.path)), row.name).toEqual(row.expected);
});
