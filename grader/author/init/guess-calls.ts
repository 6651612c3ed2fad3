import type {Node} from 'web-tree-sitter';
import type {Runner} from '../../build/runner.ts';
import {buildReference, referenceSubmission} from '../../grading/reference.ts';
import {parseLiteral} from '../../languages/calls/literal.ts';
import {spell} from '../../languages/calls/spell.ts';
import {languages} from '../../languages/registry.ts';
import {type Definition, functionsIn} from '../../source/functions.ts';
import {withParsed} from '../../source/parse.ts';
import {programFiles} from '../../source/program-files.ts';
import {chooseEntry} from '../../submission/entry.ts';
import {checkOf, expectedText} from '../../suite/checks.ts';
import type {Case, LanguageId, Suite} from '../../suite/model.ts';
import {reviewCase} from '../record/review.ts';
import {withRoom} from '../record/room.ts';
import {withVisibleSizes} from './visible-size.ts';

const mostFunctions = 20;
const casesPerFunction = 2;

/** Two samples of each kind of argument, behind the words in a parameter that suggest it. */
const kinds: readonly (readonly [RegExp, ...string[]])[] = [
  [/\]\s*\[|matrix|grid|table|rows|(list|vector)\s*[[<]\s*(list|vector)/i, '[[1, 2], [3, 4]]', '[[5, 0], [2, 7]]'],
  [/dict|map\b|counts|record/i, '{"a": 1, "b": 2}', '{"x": 5}'],
  [
    /(list|vector|array)\s*[[<]\s*(std::)?str|string\s*(\w+\s*)?\[|words|names|lines|strings/i,
    '["pear", "fig", "apple"]',
    '["a", "b"]',
  ],
  [/char\s*(const\s*)?(\*|\w+\s*\[)|\bstr(ing)?\b/i, '"hello world"', '"Level"'],
  [/\[|\*|list|vector|arr|\blst|nums|numbers|values|items|scores|data|seq|^[a-z]s$/i, '[3, 1, 4, 2]', '[10, 5]'],
  [/\bchar\b|letter|^ch?$/i, '"l"', '"e"'],
  [/float|double/i, '2.5', '10.0'],
  [/bool/i, 'True', 'False'],
  [/^(?!.*\b(int|long|number)\b).*(text|word|name|sentence|phrase|message|string|^s\d?$)/i, '"hello world"', '"Level"'],
  [/./, '7', '4'],
];

/** Ways to fill the parameters: as they suggest, and then with one kind or another for the first or for all. */
function guesses(parameters: readonly string[], id: LanguageId, data: readonly string[] = []): string[] {
  const suggested = parameters.map((text) => kinds.find(([sign]) => sign.test(text)) ?? []);
  // Where arrays do not know their length, as in C, the call supplies it, so that parameter needs no guess.
  const isLength = (at: number) =>
    languages[id].calls.indexesAreUnchecked &&
    String(suggested[at - 1]?.[1]).startsWith('[') &&
    /[*[]/.test(parameters[at - 1] ?? '') &&
    suggested[at]?.[1] === '7';
  const usual = suggested.filter((_, at) => !isLength(at));
  const others = [kinds[4], kinds[3], kinds[2], kinds[1], kinds[0]].map((each) => each ?? []);
  const fillings = [
    usual,
    ...others.flatMap((kind) => [usual.map((each, at) => (at === 0 ? kind : each)), usual.map(() => kind)]),
  ];
  const lists = fillings.flatMap((filling) =>
    [0, 1].map((turn) => filling.map((kind, at) => kind[1 + ((turn + at) % 2)] as string)),
  );
  const spelt = (text: string) => spell(parseLiteral(text) ?? {kind: 'none'}, languages[id].calls);
  const spelled = lists.map((list) => list.map(spelt));
  // The suite's data files come first, for a parameter that asks for one.
  const withData = data.slice(0, 2).flatMap((file) => {
    const given = parameters.map((text) =>
      /path|file|csv/i.test(text) ? JSON.stringify(file) : languages[id].calls.tables?.read(text, file),
    );
    return given.some(Boolean) ? spelled.slice(0, 2).map((list) => list.map((each, at) => given[at] ?? each)) : [];
  });
  return [...new Set([...withData, ...spelled].map((list) => list.join(', ')))];
}

function parametersOf({node}: Definition): string[] {
  const list =
    node.childForFieldName('parameters') ??
    node.childForFieldName('parameter') ??
    node.descendantsOfType('parameter_list')[0];
  const texts = list?.type === 'identifier' ? [list.text] : (list?.namedChildren ?? []).map(({text}) => text);
  return texts.filter((text) => !/^(self|cls|void)$|=|^(\*|\.\.\.|\/[/*]|#)/.test(text));
}

function classOf(node: Node): string | undefined {
  for (let at = node.parent; at; at = at.parent)
    if (/^(class|struct)_(def|dec|spec)/.test(at.type)) return at.childForFieldName('name')?.text;
  return undefined;
}

/** For each function and method, calls that may fit it. */
function candidatesIn(
  definitions: readonly Definition[],
  id: LanguageId,
  data: readonly string[],
): Map<string, Pick<Case, 'call' | 'setup'>[]> {
  const isConstructor = ({name, node}: Definition) => /^(__init__|constructor)$/.test(name) || name === classOf(node);
  const candidates = new Map<string, Pick<Case, 'call' | 'setup'>[]>();
  for (const definition of definitions) {
    const {name, node} = definition;
    const head = node.text.slice(0, node.text.indexOf('('));
    if (name === 'main' || /^[_#~]/.test(name) || isConstructor(definition)) continue;
    const owner = /\bstatic\b/.test(head) ? undefined : classOf(node);
    const maker = definitions.find((each) => isConstructor(each) && classOf(each.node) === owner);
    const setup =
      owner && languages[id].calls.newObject?.(owner, guesses(maker ? parametersOf(maker) : [], id)[0] ?? '');
    const {tables} = languages[id].calls;
    const takesTable = data.some((file) => parametersOf(definition).some((each) => tables?.read(each, file)));
    const steps = [takesTable && tables?.setup, setup].filter(Boolean).join('\n');
    const calls = guesses(parametersOf(definition), id, data)
      .map((args) => `${setup ? 'it.' : ''}${name}(${args})`)
      .flatMap((call) => [call, ...(tables && data.length > 0 ? [tables.asLiteral(call)] : [])]);
    if (!/\bprivate\b/.test(head))
      candidates.set(
        name,
        calls.map((call) => ({call, ...(steps && {setup: steps})})),
      );
  }
  return candidates;
}

const checksSomething = (testCase: Case): boolean =>
  Boolean(expectedText(testCase)?.trim() || checkOf(testCase, 'drawing')) ||
  (checkOf(testCase, 'returns')?.value.kind ?? 'none') !== 'none';

/** Cases that call the reference's functions with guessed arguments, and the functions for which no guess worked. */
export async function guessCalls(
  runner: Runner,
  suite: Suite,
  blank: Case,
): Promise<{cases: Case[]; untried: string[]}> {
  const chosen = await chooseEntry(await referenceSubmission(suite), suite);
  if (chosen.kind === 'missing' || !chosen.entry || !chosen.language) return {cases: [], untried: []};
  const {files, entry, language} = chosen;
  const sources = await programFiles(files, entry, language);
  const candidates = await withParsed(language, sources, (parsed) =>
    candidatesIn(parsed.flatMap(functionsIn), language, [...blank.files.keys()]),
  );
  const limits = {...blank.limits, seconds: blank.limits.seconds / 2};
  const groups = [...candidates].slice(0, mostFunctions).map(([name, calls]) => ({
    name,
    tries: calls.map((call): Case => ({...blank, ...call, driver: {kind: 'piped', text: ''}, limits})),
  }));
  if (groups.length === 0) return {cases: [], untried: []};
  const reference = await buildReference(runner, {...suite, cases: groups.flatMap(({tries}) => tries)});
  const cases: Case[] = [];
  const untried = new Set(candidates.keys());
  try {
    for (const {name, tries} of groups) {
      let count = 0;
      for (const each of tries) {
        const caseOf = (pieces: readonly string[]) => ({...each, name: `${name} ${count + 1}`, call: pieces.join('')});
        let review = await reviewCase(reference, {...each, name: `${name} ${count + 1}`}, 'fill');
        if (checkOf(review.after, 'drawing') && typeof each.call === 'string') {
          const pieces = await withVisibleSizes(reference, each.call.split(/(?<![\w.])(\d+)(?![\w.])/), caseOf, count);
          review = await reviewCase(reference, caseOf(pieces), 'fill');
        }
        if (review.kind === 'failed' || !checksSomething(review.after)) continue;
        count += 1;
        cases.push(await withRoom(reference, {...review.after, limits: blank.limits}));
        untried.delete(name);
        if (count === casesPerFunction) break;
      }
    }
  } finally {
    await reference.close();
  }
  return {cases, untried: [...untried]};
}
