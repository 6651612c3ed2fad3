import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {File, FingerprintIndex, Region, TokenizedFile} from '@dodona/dolos-core';
import {expect, test} from 'vitest';
import type {Node} from 'web-tree-sitter';
import {packageRoot} from '../../grader/installation.ts';
import {languageIds} from '../../grader/languages/registry.ts';
import {withParsed} from '../../grader/source/parse.ts';
import {ClassIndex} from '../../grader/source/similarity/class-index.ts';
import {closeScoreIn, clustersOf} from '../../grader/source/similarity/clusters.ts';
import {evidenceOf} from '../../grader/source/similarity/evidence.ts';
import {type ComparedProgram, tokensOf} from '../../grader/source/similarity/program.ts';
import {traitsOf} from '../../grader/source/similarity/traits.ts';
import {madeUpClass, starter} from './made-up-class.ts';

const program = (text: string, path = 'stats.py'): ComparedProgram => ({sources: [{path, text}]});
const traits = async (each: ComparedProgram) => traitsOf(each, await tokensOf(each));

async function indexOf(programs: ComparedProgram[], given?: ComparedProgram) {
  const index = new ClassIndex(given && (await traits(given)));
  for (const each of programs) index.add(await traits(each));
  return index;
}

/** Dolos as its command runs it: the types of the tree's nodes, in fingerprints of 23 with a window of 17. */
async function plainDolos(texts: string[], ignored?: string) {
  const walk = (node: Node): string[] =>
    node.type === 'comment' ? [] : ['(', node.type, ...node.namedChildren.flatMap(walk), ')'];
  async function tokenized(text: string, place: number) {
    const tokens = await withParsed('python', [{path: '', text}], (files) => files.flatMap(({root}) => walk(root)));
    return new TokenizedFile(
      new File(String(place), text),
      tokens,
      tokens.map(() => new Region(0, 0, 0, 0)),
    );
  }
  const index = new FingerprintIndex(23, 17);
  if (ignored) index.addIgnoredFile(await tokenized(ignored, -1));
  index.addFiles(await Promise.all(texts.map(tokenized)));
  return index
    .allPairs('similarity')
    .map((pair) => ({first: Number(pair.leftFile.path), second: Number(pair.rightFile.path)}));
}

test.each([true, false])('ranks made-up copies above where plain Dolos does (starter named: %s)', async (isNamed) => {
  const [size, copies, seeds] = [60, 8, [1, 2, 3, 4, 5]];
  const averagePrecision = (pairs: {first: number; second: number}[]) =>
    pairs
      .flatMap(({first, second}, rank) => (second - first === size - copies ? [rank + 1] : []))
      .reduce((total, rank, found) => total + (found + 1) / rank / copies / seeds.length, 0);
  let [ours, theirs] = [0, 0];
  for (const seed of seeds) {
    const texts = madeUpClass(size, copies, seed);
    const index = await indexOf(
      texts.map((text) => program(text)),
      isNamed ? program(starter) : undefined,
    );
    ours += averagePrecision(index.ranked(5000));
    theirs += averagePrecision(await plainDolos(texts, isNamed ? starter : undefined));
  }
  expect(ours).toBeGreaterThan(theirs);
});

test.each(languageIds)('in %s, new names, layout and order of functions leave the structure as it was', async (id) => {
  const folder = join(packageRoot, 'cases/hangman/submissions/correct', id);
  const [path = ''] = readdirSync(folder);
  const original = program(readFileSync(join(folder, path), 'utf8'), path);
  const ours = await traits(original);
  const disguised = await withParsed(id, original.sources, ([file]) => {
    if (!file) throw new Error('Not parsed.');
    const functions = file.root.descendantsOfType(file.syntax.types.functions);
    const movable = functions.filter(({parent}) => parent?.id === functions[0]?.parent?.id);
    expect(movable.length).toBeGreaterThan(1);
    function print(node: Node, isMoved = false): string {
      const place = isMoved ? -1 : movable.findIndex((each) => each.id === node.id);
      if (place >= 0) return print(movable.at(-1 - place) as Node, true);
      if (file?.syntax.types.comments.includes(node.type)) return '';
      if (node.childCount === 0 || /^(string_content|string_literal|char_literal)$/.test(node.type))
        return /identifier/.test(node.type) && ours.name.has(node.text) ? `z_${node.text}` : node.text;
      const between = (start: number, end: number) => file?.text.slice(start, end);
      const ends = [node.startIndex, ...node.children.map(({endIndex}) => endIndex)];
      const parts = node.children.map((child, at) => between(ends[at] ?? 0, child.startIndex) + print(child));
      return parts.join('') + between(ends.at(-1) ?? 0, node.endIndex);
    }
    return print(file.root).replace(/^ +/gm, '$&$&').replaceAll('\n', '\n\n');
  });
  const theirs = await traits(program(disguised, path));
  expect([...theirs.name].filter((name) => ours.name.has(name))).toEqual([]);
  expect(ours.flow.size).toBeGreaterThan(100);
  expect([theirs.phrase, theirs.flow]).toEqual([ours.phrase, ours.flow]);
});

test('a language with no grammar is compared by its words and marks', async () => {
  const sum =
    'total = 0\nSTDIN.each_line do |line|\n  line.split.each { |word| total += word.to_i if word.to_i > 0 }\nend\nputs "Sum: #{total}"\n';
  const others = [
    'puts "Sum: " + STDIN.read.split.map(&:to_i).select(&:positive?).sum.to_s\n',
    'n = 0\nwhile (s = gets)\n  n = n + [s.to_i, 0].max\nend\nprint "Sum: ", n\n',
  ];
  const copy = `# my own work\n${sum.replaceAll('total', 't').replaceAll('word', 'w').replaceAll(' = ', '=')}`;
  const [top, next] = (await indexOf([sum, ...others, copy].map((text) => program(text, 'sum.rb')))).ranked(9);
  expect(top).toMatchObject({first: 0, second: 3});
  expect(top?.score).toBeGreaterThan(3 * (next?.score ?? 0));
});

test('a program that is split into files still matches', async () => {
  const texts = madeUpClass(20, 0, 4);
  const [head = '', tail] = texts[5]?.split(/^(?=def evens)/m) ?? [];
  const split = {
    sources: [
      {path: 'main.py', text: `from parts import *\n${tail}`},
      {path: 'parts.py', text: head},
    ],
  };
  expect((await indexOf([...texts.map((text) => program(text)), split])).ranked(1)).toMatchObject([
    {first: 5, second: 20},
  ]);
});

test('starter code counts for nothing, and what the whole class has for little', async () => {
  const [untouched, worked] = [program(starter), program(madeUpClass(1, 0, 1)[0] ?? '')];
  expect((await indexOf([untouched, untouched, worked], untouched)).ranked(9)).toEqual([]);
  async function clustersIn(programs: ComparedProgram[]) {
    const ranked = (await indexOf(programs)).ranked(999);
    return clustersOf(ranked, closeScoreIn(ranked, programs.length));
  }
  expect(await clustersIn(Array(40).fill(worked))).toEqual([]);
  const others = madeUpClass(37, 0, 2).map((text) => program(text));
  const [ring] = await clustersIn([worked, worked, worked, ...others]);
  expect(ring?.members).toEqual([0, 1, 2]);
});

test.each([
  ['comment', {text: 'print(input())  # teh answer goes hear\n'}, '# teh answer goes hear'],
  ['literal', {text: 'print(input()[:7351])\n'}, '7351'],
  ['mistake', {findings: [{id: 'odd', cause: 'prints twice'}]}, 'prints twice'],
])('among programs that are all alike, a rare %s picks out a pair', async (kind, odd, text) => {
  const usual = {...program('print(input())  # echo it\n'), findings: [{id: 'usual', cause: 'no full stop'}]};
  const rare = 'text' in odd ? program(odd.text) : {...usual, ...odd};
  const index = await indexOf([...Array(10).fill(usual), rare, rare]);
  expect(index.ranked(1)).toMatchObject([{first: 10, second: 11}]);
  expect((await evidenceOf(rare, rare, index)).details).toEqual([{kind, text, others: 0}]);
});

test('broken, empty, deep and repetitive programs are compared like any other', async () => {
  const texts = [
    'def f(:\n  print("a"',
    '',
    `x = ${'['.repeat(5000)}${']'.repeat(5000)}`,
    'print(x + 1)\n'.repeat(1000),
  ];
  const programs = [...texts, texts[3] ?? ''].map((text) => program(text));
  const index = await indexOf(programs);
  expect(index.ranked(1)).toMatchObject([{first: 3, second: 4}]);
  const {passages} = await evidenceOf(programs[3] as ComparedProgram, programs[4] as ComparedProgram, index);
  expect(passages[0]?.sides[1]).toEqual({file: 'stats.py', firstLine: 1, lastLine: 1000});
});
