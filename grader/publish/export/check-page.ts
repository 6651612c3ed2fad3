import {createHash} from 'node:crypto';
import {existsSync, readFileSync} from 'node:fs';
import {zipSync} from 'fflate';
import {html, Markup} from '../../../reports/html/markup.ts';
import type {RunnerOptions} from '../../build/runner.ts';
import {builtFile} from '../../installation.ts';
import {loadBuilder} from '../../languages/builder.ts';
import {type LanguageId, languages} from '../../languages/registry.ts';
import {testLanguageOf} from '../../languages/tests/test-language.ts';
import {counted} from '../../phrasing.ts';
import {someOf} from '../../submission/reading/listing.ts';
import {checkOf, validatorOf} from '../../suite/checks.ts';
import type {Case, Suite} from '../../suite/model.ts';
import {packSuite} from '../../suite/packed.ts';
import {selectCases} from '../../suite/select.ts';
import {filesIn} from './carried-grader.ts';
import {pageLibraries} from './page-libraries.ts';
import {loadedShippedSuite} from './shipped-suite.ts';
import {under} from './target.ts';

const mostBytes = 20_000_000;

/** What a case needs that a browser cannot give, if anything. */
function needOf(testCase: Case, {provide = new Map()}: Suite): string | undefined {
  if (validatorOf(testCase)) return 'a checker or an interactor';
  const {test, files} = testCase;
  const id = test && testLanguageOf(test);
  const isRunnable = id && languages[id].tests?.runsInPage?.(test, new Map([...provide, ...files]));
  if (test && !isRunnable) return 'a test framework, a package or other processes';
  if (checkOf(testCase, 'memory-check')) return 'a memory check';
  return undefined;
}

function ownFiles(ids: readonly LanguageId[]) {
  const isEngine = (path: string) => ids.some((id) => path.startsWith(`${languages[id].folder}/`));
  const wanted = (path: string) =>
    path === 'web-tree-sitter.wasm' || ids.some((id) => path === `tree-sitter-${id}.wasm`);
  const grammars = [...filesIn(builtFile('grammars'))].filter(([path]) => wanted(path));
  return {
    ...under('dist/page', new Map([...filesIn(builtFile('page'))].filter(([path]) => isEngine(path)))),
    ...under('dist/report', filesIn(builtFile('report'))),
    ...under('dist/grammars', new Map(grammars)),
  };
}

function pageOf(
  name: string,
  remarks: readonly string[],
  caveat: string,
  carried: Uint8Array,
  notices: readonly string[],
): string {
  const script = readFileSync(builtFile('page', 'main.js'), 'utf8').replace(/<(?=\/script|!--)/gi, '\\x3c');
  const hash = createHash('sha256').update(script).digest('base64');
  // Workers inherit this, so a student's program has no network either.
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}' 'unsafe-eval'; worker-src data:`;
  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="generator" content="cuegrade">
      <title>Check your program: ${name}</title>
      <style>${new Markup(readFileSync(builtFile('page', 'page.css'), 'utf8'))}</style>
    </head>
    <body><main>
      <h1>Check your program: ${name}</h1>
      <div class="drop">
        <p>Drop your files here. They stay on your computer, and nothing is handed in.</p>
        <p>
          <label>Choose files<input id="files" type="file" multiple></label>
          <label>Choose a folder<input id="folder" type="file" webkitdirectory></label>
        </p>
        ${[...remarks, caveat].filter(Boolean).map((remark) => html`<p>${remark}</p>`)}
        <noscript><p>This page needs JavaScript. If your course site shows only a preview, download the page and open it.</p></noscript>
      </div>
      <p id="status" role="status" data-caveat="${caveat}"></p>
      <div id="report"></div>
      <details><summary>Licences</summary><pre>${[readFileSync(builtFile('THIRD-PARTY-NOTICES.txt'), 'utf8'), ...notices].join('\n\n')}</pre></details>
    </main>
    <script id="carried" type="application/zip">${new Markup(Buffer.from(carried).toString('base64'))}</script>
    <script>${new Markup(script)}</script>
    </body>
    </html>`.text;
}

/** One file on which a student checks a program against these visible cases, or else why there can be none. */
export async function checkPage(
  suite: Suite,
  visible: readonly Case[],
  studentLanguages: readonly LanguageId[],
  options: RunnerOptions,
): Promise<{page: string; cases: Case[]; remarks: string[]} | {refusal: string}> {
  const cases = visible.filter((each) => !needOf(each, suite));
  const needs = someOf([...new Set(visible.flatMap((each) => needOf(each, suite) ?? []))]);
  if (suite.run) return {refusal: 'A browser cannot run the suite\'s own "run" command.'};
  if (cases.length === 0) return {refusal: `A browser cannot run these cases, as they need ${needs}.`};
  const titles = (ids: readonly LanguageId[]) => someOf(ids.map((id) => languages[id].title));
  const ids = studentLanguages.filter((id) => existsSync(builtFile('page', languages[id].folder)));
  if (ids.length === 0) return {refusal: `A browser cannot run ${titles(studentLanguages)}.`};
  const packages = [...(suite.requires?.pip ?? []), ...(suite.requires?.npm ?? [])];
  if (packages.length > 0) return {refusal: `A browser cannot install the suite's packages: ${someOf(packages)}.`};
  for (const id of ids) {
    const refusal = (await loadBuilder(id)).pageRefusal?.(suite.requires ?? {});
    if (refusal) return {refusal};
  }
  const unseen = selectCases(suite).length - cases.length;
  const caveat = unseen > 0 ? `Your grade also depends on ${counted(unseen, 'case')} that this page does not run.` : '';
  const left = counted(visible.length - cases.length, 'case');
  const remarks = [
    `This page runs ${titles(ids)}, with no packages beyond the language's own.`,
    ...(needs ? [`It leaves out ${left} with ${needs}, which a browser cannot run. That is not a failure.`] : []),
  ];
  const libraries = await pageLibraries(ids, options);
  if (libraries.notices.length === 0 && cases.some((each) => checkOf(each, 'drawing')))
    return {refusal: 'The page takes turtle.py from Python, and none was found that has it. Name one with --python.'};
  const packed = packSuite(await loadedShippedSuite(suite, cases, options));
  const files = {...ownFiles(ids), ...libraries.files, ...Object.fromEntries(packed)};
  const entries = Object.entries(files).map(([path, data]) => [
    path,
    [Buffer.from(data), {level: path.endsWith('.zip') ? 0 : 6, mtime: '2000-01-01'}],
  ]);
  const page = pageOf(suite.name, remarks, caveat, zipSync(Object.fromEntries(entries)), libraries.notices);
  if (page.length > mostBytes)
    return {refusal: "The suite's files would take the page past 20 MB. Hide the cases that have large ones."};
  return {page, cases, remarks};
}
