import {isSource, type LanguageId, languageIds, languageOf, languages} from '../../languages/registry.ts';
import {type SourceText, withParsed} from '../parse.ts';
import {parsedTokens, plainTokens, type Tokens} from './tokens.ts';

/** What is compared of one submission, or of the starter code. */
export interface ComparedProgram {
  readonly sources: readonly SourceText[];
  readonly findings?: readonly {readonly id: string; readonly cause: string}[];
}

/** A header is read as the files beside it are. */
function grammarOf(path: string, beside: readonly LanguageId[]): LanguageId | undefined {
  const includes = (id: LanguageId): boolean => !!languages[id].headerExtensions?.some((end) => path.endsWith(end));
  return languageOf(path) ?? (isSource(path) ? [...beside, ...languageIds].find(includes) : undefined);
}

export async function tokensOf({sources}: ComparedProgram): Promise<Tokens> {
  const used = sources.flatMap(({path}) => languageOf(path) ?? []);
  const parts: Tokens[] = [];
  for (const id of new Set(sources.map(({path}) => grammarOf(path, used)))) {
    const files = sources.filter(({path}) => grammarOf(path, used) === id);
    parts.push(...(id ? [await withParsed(id, files, parsedTokens)] : files.map(plainTokens)));
  }
  return {runs: parts.flatMap(({runs}) => runs), comments: parts.flatMap(({comments}) => comments)};
}
