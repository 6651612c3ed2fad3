import type {Node} from 'web-tree-sitter';
import type {DiagnosedFile, Probe} from '../../diagnosis.ts';
import {field} from '../../syntax.ts';
import {type ClueMaker, Edits, lineOf} from './edits.ts';
import {isSurelySet} from './surely-set.ts';
import {type DeclaredVariable, type VariableContext, variablesOf} from './variables.ts';
import {mark, warned} from './warned-lines.ts';
import {warningsIn} from './warnings.ts';

const valueFunctions = /^(?:f?printf|putchar|abs|fabs|sqrt|pow|floor|ceil|round|toupper|tolower|malloc|free)$/;

function unsetClue(file: string, {name, dimensions}: DeclaredVariable, read: Node): ClueMaker {
  // The trees are gone by the time that a run's output is read.
  const [source, declaredAt] = [{file, line: lineOf(read)}, lineOf(name)];
  const what = `${dimensions > 0 ? 'the array ' : ''}\`${name.text}\``;
  return (state) => {
    const why =
      state > 1
        ? `The \`scanf\` at line ${state - 1} did not read it: the input there has ended, or does not fit the format.`
        : `It is declared uninitialised at line ${declaredAt}, and need not start as 0.`;
    const message = `At line ${source.line} of ${file}, ${what} is read before it has been given a value. ${why}`;
    return {message, source, isUndefined: true, isUnsetRead: true};
  };
}

function watch(
  variables: readonly DeclaredVariable[],
  body: Node,
  file: string,
  edits: Edits,
  clues: ClueMaker[],
): void {
  if (variables.length === 0) return;
  const start = {startIndex: body.startIndex + 1, endIndex: body.endIndex};
  edits.around(start, `int cuegrade_state[${variables.length}] = {0};`);
  for (const [at, variable] of variables.entries()) {
    const state = `cuegrade_state[${at}]`;
    for (const use of variable.uses) {
      const {kind, node} = use;
      if (kind === 'reads')
        edits.around(node, `CUEGRADE_READ(${clues.push(unsetClue(file, variable, node)) - 1}, ${at}, `, ')');
      else if (kind === 'lends') edits.around(node, `CUEGRADE_LEND(${at}, `, ')');
      else {
        const now =
          kind === 'scans' ? `${state} == 1 || cuegrade_value >= ${use.position} ? 1 : ${lineOf(node) + 1}` : 1;
        edits.around(node, `CUEGRADE_THEN(${state} = ${now}, `, ')');
      }
    }
  }
}

export function probeFor(files: readonly DiagnosedFile[], compilerOutput?: string): Probe | undefined {
  const ofType = (...types: string[]) => files.flatMap(({root}) => root.descendantsOfType(types));
  const macros = ofType('preproc_def', 'preproc_function_def');
  const own = ofType('function_declarator').map((node) => [field(node, 'declarator')?.text, node.text.includes('&')]);
  const context: VariableContext = {
    macros: macros.map(({text}) => text).join(' '),
    takesValues(name) {
      if (macros.some((macro) => field(macro, 'name')?.text === name)) return false;
      const declared = own.filter(([each]) => each === name);
      return declared.length > 0 ? declared.every(([, hasReference]) => !hasReference) : valueFunctions.test(name);
    },
  };
  const warnings = warningsIn(compilerOutput ?? '');
  const clues: ClueMaker[] = [];
  const texts = new Map<string, string>();
  for (const file of files) {
    const edits = new Edits();
    if (compilerOutput !== undefined)
      for (const each of warned(file, files, warnings)) mark(file.path, each, edits, clues);
    for (const body of file.root
      .descendantsOfType('function_definition')
      .flatMap((node) => field(node, 'body') ?? [])) {
      // In a run that failed, even a `scanf` may have left its variable unset.
      const isDoubtful = (variable: DeclaredVariable) =>
        !isSurelySet(variable) || (compilerOutput !== undefined && variable.uses.some(({kind}) => kind === 'scans'));
      watch(variablesOf(body, context).filter(isDoubtful), body, file.path, edits, clues);
    }
    const text = edits.appliedTo(file.text);
    if (text) texts.set(file.path, text);
  }
  return texts.size > 0 ? {texts, cluesIn: (output) => cluesIn(output, clues)} : undefined;
}

function cluesIn(output: string, clues: readonly ClueMaker[]): ReturnType<Probe['cluesIn']> {
  const marks = [...output.matchAll(/<cuegrade clue (\d+) (\d+)>\n/g)].slice(0, 50);
  return marks.flatMap(({1: id, 2: state, index}, marksBefore) => {
    const clue = clues[Number(id)]?.(Number(state));
    return clue ? [{clue, row: output.slice(0, index).split('\n').length - 1 - marksBefore}] : [];
  });
}
