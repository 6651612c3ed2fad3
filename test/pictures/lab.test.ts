import {cpSync, existsSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {execaSync} from 'execa';
import {beforeEach, expect, onTestFinished, test} from 'vitest';
import {checkPath} from '../../grader/grading/check.ts';
import {openGrader} from '../../grader/grading/grader.ts';
import {withNamesHidden} from '../../grader/review/hide-names.ts';
import {loadSuite} from '../../grader/suite/load.ts';
import {studentPage} from '../../reports/html/submission/page.ts';
import {launchChromium} from '../support/browser.ts';
import {cuegrade} from '../support/cli.ts';
import {folderWith} from '../support/folder.ts';
import {exportedPage, openedPage} from '../support/page.ts';
import {checkProgram} from '../support/run.ts';
import {refusalOf, suiteFrom} from '../support/suite.ts';
import {findTool, needs, skipUnless} from '../support/tools.ts';

beforeEach((context) => needs(context, 'python3'));

const house = 'examples/course/7-house';
const polygon = `import turtle
sides, length = int(input("Number of sides: ")), int(input("Length: "))
for _ in range(sides):
    turtle.forward(length)
    turtle.left(360 / sides)
`;
const imagesIn = (page: string) =>
  Array.from(page.matchAll(/svg\+xml;base64,([^"]+)/g), ([, data]) => Buffer.from(data, 'base64').toString());

test('init, record and hunt write the expected pictures', async () => {
  const cwd = folderWith({
    'solution.py': polygon,
    'few/main.py': polygon.replace('range(sides)', 'range(min(sides, 6))'),
  });
  const suiteText = () => readFileSync(join(cwd, 'suite.yaml'), 'utf8');
  await cuegrade(['init', '--reference', 'solution.py'], {cwd});
  expect(suiteText()).toContain('drawing: drawings/first_example.svg\n    input: [3, 100]');
  expect(suiteText()).toContain('\nwording:');

  writeFileSync(join(cwd, 'suite.yaml'), `${suiteText()}  - {name: six, input: [6, 50], drawing: six.svg}\n`);
  expect((await cuegrade(['check', '.', 'solution.py'], {cwd})).stderr).toContain('There is no such file yet');
  expect((await cuegrade(['record', '.'], {cwd})).stdout).toContain('1 new, 1 unchanged');
  expect((await cuegrade(['check', '.', 'few'], {cwd})).exitCode).toBe(0);

  await cuegrade(['hunt', '.', 'few', '--games', '60', '--save'], {cwd});
  expect(readdirSync(join(cwd, 'drawings'))).toEqual(['first_example.svg', 'found_by_hunt.svg']);
  expect((await cuegrade(['check', '.', 'few'], {cwd})).stdout).toContain('is missing');

  const before = readFileSync(join(cwd, 'six.svg'), 'utf8');
  writeFileSync(join(cwd, 'solution.py'), polygon.replace('left', 'right'));
  expect((await cuegrade(['record', '.'], {cwd})).stdout).toMatch(
    /no longer draws six.svg.*mirrored.*Nothing was written/s,
  );
  expect(readFileSync(join(cwd, 'six.svg'), 'utf8')).toBe(before);
  await cuegrade(['record', '.', '--yes'], {cwd});
  expect((await cuegrade(['check', '.', 'solution.py'], {cwd})).exitCode).toBe(0);
});

test.for([
  [
    'two pictures in one file',
    polygon,
    '[{input: [3, 50], drawing: a.svg}, {input: [4, 50], drawing: a.svg}]',
    'share a.svg',
  ],
  ['a blank picture', 'import turtle', '[{drawing: a.svg}]', 'draws nothing'],
])('record refuses %s', async ([, source, cases, words]) => {
  const cwd = folderWith({'solution.py': source, 'suite.yaml': `reference: solution.py\ncases: ${cases}\n`});
  const {stdout, stderr} = await cuegrade(['record', '.'], {cwd});
  expect(stdout + stderr).toContain(words);
  expect(existsSync(join(cwd, 'a.svg'))).toBe(false);
});

test('a picture is read as any editor saves it, and refused once its meaning may have changed', () => {
  const svg = readFileSync(join(house, 'small.svg'), 'utf8');
  const load = (saved: string | Uint8Array) => suiteFrom('cases: [{drawing: a.svg}]', {'a.svg': saved}).cases[0].checks;
  expect(load(`\ufeff${svg.replaceAll('\n', '\r\n')}`)).toEqual(load(svg));
  expect(load(Buffer.from(`\ufeff${svg}`, 'utf16le'))).toEqual(load(svg));
  const changed = [
    svg.replace('<polygon', '<polygon transform="scale(2)"'),
    svg.replace('<text', '<path d="M0 0"/><text'),
  ];
  for (const each of [...changed, svg.slice(0, 900), '<svg></svg>', ''])
    expect(refusalOf(() => load(each))).toContain('a.svg is not a picture as cuegrade writes them');
});

test('a hidden picture reaches the instructor alone, and the terminal names a page', async () => {
  const folder = folderWith();
  for (const name of ['no-door', 'green-roof'])
    cpSync(join(house, 'submissions/mistakes', `${name}.py`), join(folder, 'class', name, 'house.py'));
  const large = /\b180,0\b/;
  const {stdout} = await cuegrade([
    'check',
    house,
    join(folder, 'class/no-door'),
    '--json',
    join(folder, 'result.json'),
  ]);
  const shown = imagesIn(readFileSync(/To see the pictures, open (.*)/.exec(stdout)[1], 'utf8'));
  expect(shown.length).toBeGreaterThanOrEqual(3);
  expect(shown.join()).not.toMatch(large);

  await cuegrade(['grade', house, join(folder, 'class'), '--out', join(folder, 'out')]);
  const pages = readdirSync(join(folder, 'out'), {recursive: true, encoding: 'utf8'}).filter((each) =>
    /\.html$/.test(each),
  );
  for (const page of pages.map((each) => readFileSync(join(folder, 'out', each), 'utf8')))
    if (!page.includes("Instructor's view")) expect(imagesIn(page).join()).not.toMatch(large);
  expect(readFileSync(join(folder, 'out/results.json'), 'utf8')).toMatch(large);
  const [, gallery] = readFileSync(join(folder, 'out/index.html'), 'utf8').split('id="gallery"');
  expect(imagesIn(gallery)).toHaveLength(2);

  await cuegrade(['export', 'student', house, '--out', join(folder, 'kit')]);
  const kit = readdirSync(join(folder, 'kit'), {recursive: true, encoding: 'utf8'}).filter((each) =>
    /\.svg$/.test(each),
  );
  expect(kit).toEqual([expect.stringContaining('small')]);
});

test('a drawing that no case expects is shown, with its text as text and its author hidden on request', async () => {
  const source = 'import turtle\nturtle.write("</text><script>Ada</script>")';
  const result = await checkProgram('cases: [{name: free, exit_code: 0}]', {'main.py': source});
  expect(imagesIn(studentPage(result))).toEqual([expect.stringContaining('&#60;script&#62;Ada')]);
  const hidden = withNamesHidden(result, (text) => text.replace(/Ada|svg/g, '?'));
  expect(hidden.cases[0].pictures.drawn).toMatch(/^<svg.*&#62;\?&#60;/s);
});

test('every plot is kept once, and showing one never waits', async (context) => {
  const hasIt = (python?: string) => python && !execaSync(python, ['-c', 'import matplotlib'], {reject: false}).failed;
  const python = ['/usr/bin/python3', findTool('python3')].find(hasIt);
  skipUnless(context, python, 'matplotlib is not installed');
  const source = `import matplotlib
matplotlib.use("TkAgg")
import matplotlib.pyplot as plt
plt.plot([1, 2]); plt.savefig("one.png"); plt.show()
plt.figure(); plt.bar([1], [2]); plt.savefig("two.pdf"); plt.close()
plt.figure(); plt.pie([1, 2])
print("done")`;
  const suite = 'limits: {seconds: 9}\ncases: [{stdout: "done\\n", stderr: ""}]';
  const {cases} = await checkProgram(suite, {'main.py': source}, {python});
  expect([cases[0].status, new Set(cases[0].pictures.figures).size, cases[0].pictures.figures.length]).toEqual([
    'passed',
    3,
    3,
  ]);
});

test('the exported page gives the marks that check gives, and shows the pictures', async (context) => {
  needs(context, 'chromium');
  // The page has no hidden case, so neither has the suite that it is compared with.
  const suite = folderWith({
    'suite.yaml': readFileSync(join(house, 'suite.yaml'), 'utf8').replace(/.*hidden: true.*\n|reference: .*\n/g, ''),
    'small.svg': readFileSync(join(house, 'small.svg')),
  });
  const [{path}, browser, grader] = await Promise.all([
    exportedPage(suite),
    launchChromium(),
    openGrader(loadSuite(suite)),
  ]);
  onTestFinished(() => Promise.all([browser.close(), grader.close()]).then());
  expect(readFileSync(path, 'utf8')).toContain('Gregor Lingl');
  const {page, check} = await openedPage(browser, path);
  for (const name of ['correct/other-order.py', 'mistakes/never-stops.py', 'mistakes/green-roof.py']) {
    const sample = join(house, 'submissions', name);
    const [
      {
        cases: [inPage],
      },
      {
        cases: [byCommand],
      },
    ] = [await check(sample), await checkPath(grader, sample)];
    expect(inPage).toEqual(byCommand);
  }
  const widths = await page.$$eval('#report #fixes img', (all: HTMLImageElement[]) =>
    Promise.all(all.map((each) => each.decode().then(() => each.naturalWidth))),
  );
  expect(widths.length).toBeGreaterThanOrEqual(3);
  expect(Math.min(...widths)).toBeGreaterThan(100);
});
