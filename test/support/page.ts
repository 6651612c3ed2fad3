import {statSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import type {Browser, BrowserContextOptions} from 'playwright-core';
import {expect} from 'vitest';
import {cuegrade} from './cli.ts';
import {folderWith} from './folder.ts';

export async function exportedPage(suite: string, ...flags: string[]) {
  const path = join(folderWith(), 'check.html');
  const {stdout, stderr, exitCode} = await cuegrade(['export', 'page', suite, '--out', path, ...flags]);
  expect(exitCode, stderr).toBe(0);
  return {path, said: stdout};
}

/** Opens an exported page from disk, and gives functions that choose a file or a folder on it. */
export async function openedPage(browser: Browser, path: string, options?: BrowserContextOptions) {
  const page = await browser.newPage(options);
  await page.goto(pathToFileURL(path).href);
  async function check(files) {
    await page.evaluate(() => delete document.getElementById('report').dataset.result);
    await page.setInputFiles(typeof files === 'string' && statSync(files).isDirectory() ? '#folder' : '#files', files);
    await page.waitForSelector('[data-result], #status:text-matches("^(Nothing|This)")', {timeout: 150_000});
    const result = await page.getAttribute('#report', 'data-result');
    expect(result, await page.textContent('#status')).toBeTruthy();
    return JSON.parse(result);
  }
  const checkText = (name: string, text: string) => check({name, mimeType: 'text/plain', buffer: Buffer.from(text)});
  return {page, check, checkText};
}
