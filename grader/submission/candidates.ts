import {posix} from 'node:path';
import {decodeText} from '../decode-text.ts';
import type {Files} from '../files.ts';
import {languageOf, loadLanguage} from '../languages/registry.ts';
import {codeOnly} from '../languages/source-text.ts';
import type {LanguageId} from '../suite/model.ts';
import {copyNumber, earlierNames, simplified, stemOf, withPlainExtension} from './names.ts';

/** How well a file's name fits the suite's `program`, best first. */
const fits = ['same', 'respelled', 'copy', 'within', 'none'] as const;

export interface Candidate {
  readonly path: string;
  /** The path that it is run under. */
  readonly runAs: string;
  readonly language: LanguageId;
  readonly fit: (typeof fits)[number];
  readonly content: Uint8Array;
}

function nameFit(path: string, program: string | undefined): Pick<Candidate, 'fit' | 'runAs'> {
  const plain = withPlainExtension(path);
  if (program === undefined) return {fit: 'none', runAs: plain};
  const wanted = simplified(program);
  if (stemOf(path) === program) return {fit: 'same', runAs: plain};
  if (simplified(stemOf(plain)) === wanted) return {fit: 'respelled', runAs: plain};
  const original = earlierNames(plain).find((name) => simplified(stemOf(name)) === wanted);
  if (original) return {fit: 'copy', runAs: original};
  return {fit: simplified(stemOf(plain)).includes(wanted) ? 'within' : 'none', runAs: plain};
}

export function candidatesIn(files: Files, program: string | undefined): Candidate[] {
  return [...files].flatMap(([path, content]) => {
    const language = languageOf(withPlainExtension(path));
    // Our generator may lie beside a Java program, and is never the program itself.
    return language && stemOf(path) !== 'CuegradeRandom' ? [{path, language, content, ...nameFit(path, program)}] : [];
  });
}

/** Java insists that a file is named for its public class, but an LMS or an instructor may have renamed it. */
export function withJavaName(candidate: Candidate, files: Files): Candidate {
  if (candidate.language !== 'java') return candidate;
  const declaration =
    /[{}]|\bpublic\s+(?:(?:final|abstract|sealed)\s+)*(?:class|record|enum|interface)\s+([\p{L}\p{N}_$]+)/gu;
  let depth = 0;
  for (const [token, name] of codeOnly(decodeText(candidate.content)).matchAll(declaration)) {
    if (name === undefined) depth += token === '{' ? 1 : -1;
    if (name === undefined || depth > 0) continue;
    const runAs = posix.join(posix.dirname(candidate.path), `${name}.java`);
    return runAs === candidate.path || !files.has(runAs) ? {...candidate, runAs} : candidate;
  }
  return candidate;
}

export function isNamedAsAsked({fit}: Candidate): boolean {
  return fit !== 'within' && fit !== 'none';
}

function lowest(candidates: readonly Candidate[], rank: (candidate: Candidate) => number): Candidate[] {
  const best = Math.min(...candidates.map(rank));
  return candidates.filter((each) => rank(each) === best);
}

async function withMain(candidates: readonly Candidate[]): Promise<Candidate[]> {
  const found: Candidate[] = [];
  for (const each of candidates) {
    if ((await loadLanguage(each.language)).hasMain(decodeText(each.content))) found.push(each);
  }
  return found;
}

/** Those that no other candidate imports. */
async function notImported(candidates: readonly Candidate[]): Promise<Candidate[]> {
  const paths = candidates.map(({path}) => path);
  const imported = new Set<string>();
  for (const {path, language, content} of candidates) {
    const found = (await loadLanguage(language)).localImports(path, decodeText(content), paths);
    for (const other of found) if (other !== path) imported.add(other);
  }
  return candidates.filter(({path}) => !imported.has(path));
}

type Sieve = (candidates: readonly Candidate[]) => readonly Candidate[] | Promise<readonly Candidate[]>;

const depthOf = ({path}: Candidate): number => path.split('/').length;

const withoutTwins: Sieve = (candidates) =>
  candidates.filter(
    (each, index) => candidates.findIndex((other) => Buffer.compare(other.content, each.content) === 0) === index,
  );

const latestCopy: Sieve = (candidates) =>
  new Set(candidates.map(({runAs}) => runAs)).size === 1
    ? lowest(candidates, ({path}) => -copyNumber(withPlainExtension(path)))
    : candidates;

const notEmpty: Sieve = (candidates) => candidates.filter(({content}) => content.length > 0);
const bestName: Sieve = (candidates) => lowest(candidates, ({fit}) => fits.indexOf(fit));
const shallowest: Sieve = (candidates) => lowest(candidates, depthOf);
const notTests: Sieve = (candidates) =>
  candidates.filter(({path}) => !/^[Tt]ests?[_.A-Z-]|([_.-]test|Test)s?\./.test(posix.basename(path)));

/** Narrows the candidates as far as there are reasons to. More than one left is for a person to settle. */
export async function likeliest(all: readonly Candidate[]): Promise<readonly Candidate[]> {
  const named = all.filter(isNamedAsAsked);
  // Among files of the right name, one in a subfolder is an old copy. Among others, depth says nothing.
  const sieves =
    named.length > 0
      ? [notEmpty, withMain, shallowest, bestName, latestCopy, withoutTwins]
      : [notEmpty, notTests, withMain, notImported, bestName, withoutTwins];
  let left: readonly Candidate[] = named.length > 0 ? named : all;
  for (const sieve of sieves) {
    if (left.length <= 1) break;
    const kept = await sieve(left);
    if (kept.length > 0) left = kept;
  }
  return left;
}
