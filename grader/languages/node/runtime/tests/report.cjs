// Reads which tests to run, and writes the records of docs/taps.md. Node and Jest load these files by their paths.
const {readFileSync, unlinkSync, writeSync} = require('node:fs');
const {sep} = require('node:path');
const {fileURLToPath} = require('node:url');
const {inspect, stripVTControlCharacters} = require('node:util');

const [mark, mode, file, , givenFiles, ...keys] = readFileSync('.cuegrade-test', 'utf8').split('\n');
unlinkSync('.cuegrade-test');
const given = givenFiles.split('\t');
const lines = new Set(keys);
const wantsAll = !keys.some((key) => key.startsWith('+'));
const folder = process.cwd() + sep;
// A test may leave this mocked.
const {stringify} = JSON;

/** @param {string} key */
const wants = (key) => !lines.has(`-${key}`) && (wantsAll || lines.has(`+${key}`));

/** @param {object} record */
function send(record) {
  writeSync(1, `${mark}${stringify(record)}\n`);
  if ('start' in record || 'end' in record) writeSync(2, mark);
}

/**
 * The frames that lie in the working folder, innermost first.
 * @param {unknown} stack
 */
function framesOf(stack) {
  return [...String(stack).matchAll(/^\s+at (?:.*? \()?(?:async )?(.+?):(\d+):\d+\)?$/gm)].flatMap(
    ([text, at, line]) => {
      const path = at.startsWith('file:') ? fileURLToPath(at) : at;
      const isOwn = path.startsWith(folder) && !path.includes('cuegrade-start-test');
      return isOwn ? [{file: path.slice(folder.length).replaceAll(sep, '/'), line: Number(line), text}] : [];
    },
  );
}

/** @type {Map<string, number>} */
const counts = new Map();

/**
 * Names a test as it is declared. Its key leaves the titles out, since they may hold values that the program made.
 * @param {string[]} titles Those of its suites, and its own.
 * @param {unknown} stack Where it was declared.
 */
function describeTest(titles, stack) {
  const line = framesOf(stack).find((frame) => frame.file === file)?.line;
  const place = `line ${line ?? 0}`;
  counts.set(place, (counts.get(place) ?? 0) + 1);
  const id = titles.map((title) => title.trim() || place).join(' > ');
  return {start: `${place} #${counts.get(place)}`, id, line, rank: 0};
}

/** @param {any} error */
function gistOf(error) {
  const whole = stripVTControlCharacters(String(error?.message ?? error)).replaceAll(folder, '');
  const show = (/** @type {unknown} */ value) => inspect(value, {breakLength: Infinity});
  const matched = error?.matcherResult;
  const isEquality = matched
    ? /^expect\(received\)\.to(Be|(Strict)?Equal)\(/.test(whole) && 'actual' in matched
    : error?.generatedMessage && /^(==|(deep)?(strict)?Equal)$/i.test(error.operator);
  const {expected, actual} = matched ?? error ?? {};
  if (isEquality) return {whole, gist: `expected ${show(expected)}, but got ${show(actual)}`};
  return {whole, gist: whole.startsWith('expect(') ? whole.replace(/ *\/\/.*/, '').replace(/\s*\n\s*/g, ' ') : whole};
}

/** @param {any} error */
function outcomeOf(error) {
  const frames = framesOf(error?.stack);
  const own = frames.find((frame) => !given.includes(frame.file));
  const type = error?.name ?? 'Error';
  const {whole, gist} = gistOf(error);
  const isAssertion = type === 'AssertionError' || error?.matcherResult || whole.startsWith('expect');
  const detail = [`${type}: ${whole.trimEnd()}`, ...frames.slice(0, 8).map(({text}) => text)].join('\n');
  return {
    file: (own ?? frames[0])?.file,
    line: (own ?? frames[0])?.line,
    kind: (isAssertion && !own) || error?.code === 'ERR_TEST_FAILURE' ? 'failed' : 'raised',
    type,
    message: gist.slice(0, 4000),
    detail: detail.replaceAll(`file://${folder}`, '').replaceAll(folder, '').slice(0, 8000),
  };
}

/**
 * Remembers the functions of parts of the framework, and gives a check for whether the program has replaced one.
 * @param {Record<string, any>} holders By the name that a message gives each.
 * @param {RegExp} names
 */
function guardOf(holders, names) {
  const kept = Object.entries(holders).flatMap(([title, holder]) =>
    Object.keys(holder).flatMap((name) => (names.test(name) ? [{title, holder, name, value: holder[name]}] : [])),
  );
  return () => {
    const changed = mode === 'submission' && kept.find(({holder, name, value}) => holder[name] !== value);
    const message = changed && `The program replaces ${changed.title}${changed.name}, which the tests count on.`;
    return message ? {kind: 'forged', message} : undefined;
  };
}

const assert = require('node:assert');
const checkAssert = guardOf({'assert.': assert, 'assert.strict.': assert.strict}, /^[a-z]/);

module.exports = {file, wants, send, describeTest, outcomeOf, guardOf, checkAssert};
