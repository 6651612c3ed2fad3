// Runs a node:test file. It is also the reporter, and so hears how each test ends.
const {AsyncLocalStorage} = require('node:async_hooks');
const Module = require('node:module');
const real = require('node:test');
const {checkAssert, describeTest, outcomeOf, send, wants} = require('./report.cjs');

/** @typedef {{record: {start: string}, title: string, depth: number, hasStarted?: boolean}} Declared */

const leave = process.exit.bind(process);
const nextTurn = setImmediate;
/** The tests that have not ended, in their order. */
const waiting = /** @type {Declared[]} */ ([]);
/** @type {Declared | undefined} */
let running;
/** @type {object | undefined} */
let firstFailure;

/** The titles of the suites whose bodies are being run, which may be at several turns of the event loop. */
const suites = new AsyncLocalStorage();
/** Set within the body of a test. The file itself may go on declaring tests while one runs, as after `await test()`. */
const withinTest = new AsyncLocalStorage();
/** @type {ProxyHandler<Function>} A proxy keeps the function's name and its number of parameters, which Node reads. */
const asTestBody = {apply: (body, self, given) => withinTest.run(true, () => Reflect.apply(body, self, given))};
const titleOf = (/** @type {any[]} */ given) =>
  typeof given[0] === 'string' ? given[0] : (given.find((each) => typeof each === 'function')?.name ?? '');

let isListening = false;

/** Done at the file's first use of node:test. Any earlier, Node 20 crashes as it links ES modules. */
function listen() {
  if (isListening) return;
  isListening = true;
  real.beforeEach(async ({name}) => {
    // The reporter must hear of the last test's end before this one can hang.
    await new Promise(nextTurn);
    running ??= waiting.find(({title}) => title === name);
    if (running) begin(running);
  });
}

/** @param {unknown[]} given */
function test(...given) {
  listen();
  // A test that another declares as it runs is part of that one.
  if (withinTest.getStore()) return real.test(...given);
  const above = suites.getStore() ?? [];
  const record = describeTest([...above, titleOf(given)], new Error().stack);
  if (!wants(record.start)) return Promise.resolve();
  waiting.push({record, title: titleOf(given) || '<anonymous>', depth: above.length});
  return real.test(...given.map((each) => (typeof each === 'function' ? new Proxy(each, asTestBody) : each)));
}

/** @param {unknown[]} given */
function describe(...given) {
  listen();
  return suites.run([...(suites.getStore() ?? []), titleOf(given)], () => real.describe(...given));
}

/** @param {unknown[]} given */
function beforeEach(...given) {
  listen();
  return real.beforeEach(...given);
}

// ES modules are linked before any of them runs, so this is done as Node starts.
for (const each of [test, describe]) Object.assign(each, {only: each, skip() {}, todo() {}});
const standIn = Object.assign(test, {...real, ...test, test, it: test, describe, suite: describe, beforeEach});
const loader = /** @type {any} */ (Module);
const original = loader._load.bind(loader);
loader._load = (/** @type {unknown[]} */ ...given) => (given[0] === 'node:test' ? standIn : original(...given));

/** @param {Declared} declared */
function begin(declared) {
  if (!declared.hasStarted) send(declared.record);
  declared.hasStarted = true;
}

/** @param {() => Promise<unknown>} load */
function start(load) {
  load().then(
    () => send({loaded: true}),
    (error) => {
      send({fault: true, ...outcomeOf(error)});
      leave(0);
    },
  );
}

/** @param {any} data */
function outcomeIn({details: {error}, skip, todo}) {
  const reason = skip ?? todo;
  if (reason) return {kind: 'skipped', message: reason === true ? '' : reason};
  if (error?.failureType === 'cancelledByParent') return {kind: 'left'};
  return error ? outcomeOf(error.cause instanceof Object ? error.cause : error) : {kind: 'passed'};
}

/** @param {AsyncIterable<{type: string, data: any}>} events */
async function* report(events) {
  for await (const {type, data} of events) {
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    const outcome = outcomeIn(data);
    const index = waiting.findIndex(({title, depth}) => title === data.name && depth === data.nesting);
    if (index < 0 || data.details.type === 'suite') {
      // A test is told by its first subtest to fail.
      if (running && type === 'test:fail' && !data.todo) firstFailure ??= outcome;
      continue;
    }
    const [ended] = waiting.splice(index, 1);
    begin(ended);
    send({end: ended.record.start, ...(checkAssert() ?? firstFailure ?? outcome)});
    // Node cancels all that is left once a test waits for what can never come. A new process carries on.
    if (outcome.kind === 'left') leave(0);
    [running, firstFailure] = [undefined, undefined];
  }
  send({done: true});
  leave(0);
  yield '';
}

module.exports = Object.assign(report, {start});
