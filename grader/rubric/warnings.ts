import {counted} from '../phrasing.ts';
import type {SourceFile} from '../source/parse.ts';
import {type RuleVerdict, topOf, where} from './finding.ts';

/** Only the student's own files count. gcc, clang, javac and Python all begin a warning with its file and line. */
export function noWarnings(compilerText: string, files: readonly SourceFile[]): RuleVerdict {
  const found = [...compilerText.matchAll(/^(?:\.\/)*(.+?):(\d+):(?:\d+:)? \w*[Ww]arning: (.{1,200})/gm)];
  const warnings = found.flatMap(([, file = '', line, text = '']) =>
    files.some(({path}) => path === file) ? [{file, line: Number(line), text: text.trim().replace(/\.$/, '')}] : [],
  );
  const [first] = warnings;
  if (!first) return {met: true, message: 'Builds with no warnings.', lines: topOf(files)};
  const opening = `The build gives ${counted(warnings.length, 'warning')}${warnings.length > 1 ? ', the first' : ','}`;
  return {met: false, message: `${opening} at ${where(first, files)}: ${first.text}.`, lines: warnings};
}
