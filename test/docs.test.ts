import {chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync} from 'node:fs';
import {delimiter, dirname, join} from 'node:path';
import {execa} from 'execa';
import {expect, test} from 'vitest';
import {packageRoot} from '../grader/installation.ts';
import {bin} from './support/cli.ts';
import {folderWith, writeFiles} from './support/folder.ts';
import {needsSandbox} from './support/processes.ts';
import {needs} from './support/tools.ts';

const markdownIn = (folder: string) =>
  readdirSync(join(packageRoot, folder), {recursive: true, encoding: 'utf8'})
    .filter((path) => path.endsWith('.md'))
    .map((path) => join(folder, path));
const pages = ['README.md', 'CHANGELOG.md', ...['docs', 'cases', 'examples'].flatMap(markdownIn)];
const read = (page: string) => readFileSync(join(packageRoot, page), 'utf8');

/** A block with `title="path"` is a file to write. A `console` block is commands to run, each with its output. */
function blocksOf(page: string) {
  return [...read(page).matchAll(/^(`{3,})(\w*)(?: title="([^"\n]*)")?\n(.*?)^\1$/gms)].map(
    ([, , kind, title, text = '']) => ({kind, title, text}),
  );
}

/** `...` alone on a line stands for any lines, and `[..]` for any text in one. */
function patternOf(output: string) {
  const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const lines = output
    .trimEnd()
    .split('\n')
    .map((line) =>
      line.trim() === '...' ? '(?:.*\\n)*?' : `${line.trimEnd().split('[..]').map(escaped).join('.*')} *\\n`,
    );
  return new RegExp(`^${lines.join('')}$`);
}

test.for(pages.filter((page) => blocksOf(page).some(({kind}) => kind === 'console')))(
  'the examples in %s work',
  async (page, context) => {
    needs(context, 'python3', 'bash');
    await needsSandbox(context);
    const tools = folderWith({cuegrade: `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`});
    chmodSync(join(tools, 'cuegrade'), 0o755);
    const cwd = folderWith();
    for (const name of ['cases', 'examples', 'reference']) {
      cpSync(join(packageRoot, name), join(cwd, name), {recursive: true});
    }
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(packageRoot, join(cwd, 'node_modules/cuegrade'));
    const env = {PATH: `${tools}${delimiter}${process.env.PATH}`, NO_COLOR: '1', CI: undefined, COLUMNS: undefined};

    for (const {kind, title, text} of blocksOf(page)) {
      if (title) writeFiles(cwd, {[title]: text});
      for (const step of kind === 'console' ? text.split(/^\$ /m).slice(1) : []) {
        const [, command = '', output = ''] = /^((?:.*\\\n)*.*)\n([\s\S]*)$/.exec(step) ?? [];
        const result = await execa('bash', ['-c', `exec 2>&1; ${command}`], {cwd, env, reject: false, stdin: 'ignore'});
        if (output.trim()) expect(`${result.stdout.trimEnd()}\n`, command).toMatch(patternOf(output));
        else expect(result.exitCode, `${command}\n${result.stdout}`).toBe(0);
      }
    }
  },
);

const anchorsOf = (page: string) =>
  [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link between pages leads somewhere', () => {
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(({target}) => !existsSync(join(packageRoot, target)))).toEqual([]);
  expect(links.filter(({target, anchor}) => anchor && !anchorsOf(target).includes(anchor))).toEqual([]);
});

test('the README lists every page of the manual', () => {
  expect(markdownIn('docs').filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('no page tells users to fetch the package by name, as it is on no registry', () => {
  expect(
    pages.filter((page) => /npx (-y )?cuegrade|npm (i|install|add)( -\S+)* cuegrade(\s|$)/.test(read(page))),
  ).toEqual([]);
});
