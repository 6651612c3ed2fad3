import {readdirSync, readFileSync, statSync} from 'node:fs';
import {createServer} from 'node:http';
import {join} from 'node:path';
import {unzipSync} from 'fflate';
import type {Browser} from 'playwright-core';
import {afterAll, beforeAll, describe, expect, test} from 'vitest';
import {checkPath} from '../../../grader/grading/check.ts';
import {openGrader} from '../../../grader/grading/grader.ts';
import {loadSuite} from '../../../grader/suite/load.ts';
import {launchChromium} from '../../support/browser.ts';
import {cuegrade} from '../../support/cli.ts';
import {folderWith} from '../../support/folder.ts';
import {exportedPage, openedPage} from '../../support/page.ts';
import {findTool, needs} from '../../support/tools.ts';
import {zipOf} from '../../support/zip.ts';

let browser: Browser;
beforeAll(async () => {
  browser = findTool('chromium') && (await launchChromium());
});
afterAll(() => browser?.close());

const opened = (path: string) => openedPage(browser, path);

const summary = ({cases, score, findings}) => ({
  statuses: cases.map(({status}) => status),
  score,
  findings: findings.map(({id}) => id),
});

test.for(readdirSync('cases'))('the samples of %s get in the page what check gives them', async (name, context) => {
  needs(context, 'chromium', 'python3');
  const {path} = await exportedPage(name);
  expect(statSync(path).size).toBeLessThan(20e6);
  const folder = join('cases', name, 'submissions');
  const runnable = readdirSync(folder, {recursive: true, encoding: 'utf8'}).filter((each) =>
    /\.(py|js|ts)$/.test(each),
  );
  // The right program in each language, and the first two mistakes, which come next in this order.
  const samples = runnable.sort().slice(0, runnable.filter((each) => each.startsWith('correct')).length + 2);
  expect(samples.length).toBeGreaterThan(2);
  const [{page, check}, grader] = await Promise.all([opened(path), openGrader(loadSuite(name))]);
  for (const sample of samples.map((each) => join(folder, each))) {
    const [inPage, byCommand] = await Promise.all([check(sample), checkPath(grader, sample)]);
    expect(summary(inPage), `${sample}: ${inPage.cases[0].message}`).toEqual(summary(byCommand));
  }
  await Promise.all([page.close(), grader.close()]);
});

describe('a suite of many kinds of case', () => {
  const suite = `
reference: solution.py
limits: {seconds: 0.5, output_kb: 16}
cases:
  - {name: calls, call: "double(4)", returns: 8}
  - {name: types, transcript: "Number: <<2>>\\n4\\n", sleeps: [30], output_files: {log.txt: "2"}}
  - {name: kept back, hidden: true, call: "double(987654)", returns: 1975308}
  - {name: judged, stdin: "1\\n", checker: checker.py}
`;
  const python = `import time
def double(n):
    return n * 2
n = int(input("Number: "))
time.sleep(30)
open("log.txt", "a").write(str(n))
print(double(n))
`;
  const script = `import {writeFileSync} from 'node:fs';
import readline from 'node:readline/promises';
function double(n: number): number { return n * 2; }
const terminal = readline.createInterface({input: process.stdin, output: process.stdout});
const n = Number(await terminal.question('Number: '));
terminal.close();
await new Promise((resolve) => setTimeout(resolve, 30_000));
writeFileSync('log.txt', String(n));
console.log(double(n));
`;
  const statuses = ({cases}) => cases.map(({status}) => status);
  let made: Promise<object>;
  const open = async (context) => {
    needs(context, 'chromium', 'python3');
    const files = {'suite.yaml': suite, 'solution.py': `# REFERENCE\n${python}`, 'checker.py': 'exit(42)'};
    made ??= exportedPage(folderWith(files), '--any-language').then(async (each) => ({
      ...each,
      html: readFileSync(each.path),
      ...(await opened(each.path)),
    }));
    return made;
  };

  test('holds no hidden case and no reference, and says what it leaves out', async (context) => {
    const {page, said} = await open(context);
    const carried = unzipSync(Buffer.from(await page.textContent('#carried'), 'base64'));
    const texts = Object.entries(carried).flatMap(([path, bytes]) =>
      path.startsWith('suite/') ? [Buffer.from(bytes)] : [],
    );
    expect(texts.join()).toContain('double(4)');
    expect(texts.join()).not.toMatch(/987654|REFERENCE|exit\(42/);
    for (const text of [said, await page.textContent('.drop')])
      expect(text).toContain('leaves out 1 case with a checker');
  });

  test('says beside a full score that the grade has more cases', async (context) => {
    const {checkText, page} = await open(context);
    expect(await checkText('a.py', python)).toMatchObject({score: 2, max: 2});
    expect(await page.textContent('#status')).toContain('also depends on 2 cases that this page does not run');
  });

  test('calls functions, skips sleeps and starts each case afresh', async (context) => {
    const {checkText, page} = await open(context);
    for (const [name, text] of [
      ['a.py', python],
      ['a.py', python],
      ['a.ts', script],
    ]) {
      expect(statuses(await checkText(name, text))).toEqual(['passed', 'passed']);
    }
    await checkText('a.py', python.replace('return n * 2', 'print("<b>", n * 2)'));
    expect(await page.textContent('#report')).toContain('<b>');
  });

  test('reads a zip inside a zip, and refuses one whose size or checksum is wrong', async (context) => {
    const {check, page} = await open(context);
    const checkZip = (buffer: Buffer) => check({name: 'lab.zip', mimeType: 'application/zip', buffer});
    expect(statuses(await checkZip(zipOf({'in.zip': zipOf({'é/a.py': python})})))).toEqual(['passed', 'passed']);
    for (const [offset, reason] of [
      [16, 'a checksum is wrong'],
      [24, 'too many bytes'],
    ] as const) {
      const zip = zipOf({'a.py': python});
      zip.writeUInt32LE(1, zip.indexOf('PK\x01\x02', 0, 'latin1') + offset);
      await checkZip(zip);
      expect(await page.textContent('#report')).toContain(`lab.zip is corrupt or not a zip (${reason}`);
    }
  });

  test.for([
    ['a.py', 'while True: pass', 'timeout'],
    ['a.py', '10 ** 10 ** 9', 'timeout'],
    ['a.py', 'while True: print("again")', 'output-limit'],
    ['a.py', 'bytearray(10 ** 9)', 'memory-limit'],
    ['a.py', 'print(1 / 0)', 'crashed'],
    ['a.js', 'for (;;);', 'timeout'],
    ['a.js', 'for (;;) console.log("again");', 'output-limit'],
    ['a.js', 'null.title = "mine";', 'crashed'],
    ['a.js', 'document.title = "mine";', 'not-graded'],
    ['a.py', 'import numpy', 'not-graded'],
    ['a.py', 'import sqlite3', 'not-graded'],
    ['a.py', 'len(range(10 ** 10))', 'not-graded'],
    ['a.py', 'import asyncio; asyncio.run(asyncio.sleep(0))', 'not-graded'],
    ['a.js', 'process.memoryUsage()', 'not-graded'],
    ['a.js', 'require("prompt-sync")', 'not-graded'],
    ['a.js', 'require("child_process")', 'not-graded'],
    ['a.c', 'int main(void) {}', 'not-graded'],
  ])('%s with %s is %s', async ([name, text, status], context) => {
    const {cases, score} = await (await open(context)).checkText(name, text);
    expect(cases[1].status, cases[1].message).toBe(status);
    expect(score === null).toBe(status === 'not-graded');
  });

  test('works from a static host, where a program reaches neither that host nor its storage', async (context) => {
    const {html} = await open(context);
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.setHeader('content-type', 'text/html').end(html);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const address = `http://127.0.0.1:${server.address().port}`;
    const page = await browser.newPage();
    await page.goto(`${address}/check.html`);
    const text = `const request = new XMLHttpRequest(); console.log(origin);
      try { request.open('GET', '${address}/leak', false); request.send(); } catch { console.log('refused'); }`;
    await page.setInputFiles('#files', {name: 'a.js', mimeType: 'text/plain', buffer: Buffer.from(text)});
    const {cases} = JSON.parse(await (await page.waitForSelector('[data-result]')).getAttribute('data-result'));
    await page.close();
    server.close();
    expect(cases[1].transcript).toBe('null\nrefused\n');
    expect(asked.filter((each) => each !== '/favicon.ico')).toEqual(['/check.html']);
  });
});

test.for(['py', 'js'])('a new file ends the check of an endless .%s', async (ending, context) => {
  needs(context, 'chromium');
  const {path} = await exportedPage(folderWith({'suite.yaml': 'limits: {seconds: 600}\ncases: [{stdout: "1"}]'}));
  const {page, checkText} = await opened(path);
  const [right, endless] = ending === 'py' ? ['print(1)', 'while True: pass'] : ['console.log(1)', 'for (;;);'];
  await checkText(`a.${ending}`, right);
  await page.setInputFiles('#files', {name: `a.${ending}`, mimeType: 'text/plain', buffer: Buffer.from(endless)});
  await page.waitForTimeout(500);
  expect(await checkText(`b.${ending}`, right)).toMatchObject({entry: `b.${ending}`, score: 1});
  await page.close();
});

test('a test that never ends costs only itself, and tests that need pytest are left out', async (context) => {
  needs(context, 'chromium', 'python3');
  const folder = folderWith({
    'suite.yaml': 'limits: {seconds: 0.1}\ncases: [{tests: test_a.py}, {tests: test_b.py}]',
    'test_a.py': 'def test_other():\n    import a\n    assert a.f(1)\n',
    'test_b.py': `import a, unittest\nclass B(unittest.TestCase):\n${[0, 1].map((n) => `    def test_${n}(self): self.assertEqual(a.f(${n}), ${n})\n`).join('')}`,
  });
  const {path, said} = await exportedPage(folder);
  expect(said).toContain('leaves out 1 case with a test framework');
  const {cases} = await (await opened(path)).checkText('a.py', 'def f(n):\n    while not n: pass\n    return n\n');
  expect(cases.map(({status}) => status)).toEqual(['timeout', 'passed']);
});

test.for(['run: perl a.pl', 'requires: {python: "3.99"}'])(
  'a suite with %s is refused, with the way out',
  async (key) => {
    const folder = folderWith({'suite.yaml': `${key}\ncases: [{stdout: hi}]`});
    const {stderr, exitCode} = await cuegrade(['export', 'page', folder, '--out', join(folder, 'out/check.html')]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('export student')]);
  },
);
