// Jest's usual environment, which also hears of each test as it starts and ends.
const {Console} = require('node:console');
const {realpathSync} = require('node:fs');
const {checkAssert, describeTest, guardOf, outcomeOf, send, wants} = require('./report.cjs');

const paths = [realpathSync(String(process.env.CUEGRADE_JEST))];
const {TestEnvironment} = require(require.resolve('jest-environment-node', {paths}));

/** @type {Map<any, {start: string}>} */
const chosen = new Map();

/**
 * Switches off the tests of a block that are not wanted.
 * @param {any} block
 * @param {string[]} titles
 */
function choose(block, titles) {
  for (const child of block.children) {
    if (child.type === 'describeBlock') choose(child, [...titles, child.name]);
    else {
      const record = describeTest([...titles, child.name], child.asyncError.stack);
      if (wants(record.start)) chosen.set(child, record);
      else child.mode = 'skip';
    }
  }
}

/** @param {any} first Jest pairs what was thrown with an error that says where the test was declared. */
function failureOf(first) {
  const [thrown, declared] = Array.isArray(first) ? first : [first];
  if (thrown?.stack) return outcomeOf(thrown);
  return {...outcomeOf(declared), kind: 'failed', message: String(thrown), detail: ''};
}

module.exports = class extends TestEnvironment {
  /** @type {(() => object | undefined)[]} */
  #guards = [checkAssert];

  async setup() {
    await super.setup();
    // Jest's own console holds everything back until the end of the file.
    this.global.console = new Console(process.stdout, process.stderr);
    // Tests run in a context with globals of its own, which the tap has not touched.
    this.global.Math.random = require('./with-jest.cjs').seededRandom;
    this.global.Date = Date;
    this.global[Symbol.for('cuegrade.runtime')] = () => require('cuegrade/runtime');
  }

  /**
   * @param {any} event
   * @param {any} state
   */
  handleTestEvent({name, test}, state) {
    const record = chosen.get(test);
    if (name === 'setup') {
      const {matchers} = this.global[Symbol.for('$$jest-matchers-object')];
      this.#guards.push(guardOf({'': this.global}, /^expect$/), guardOf({'the matcher ': matchers}, /^to/));
    } else if (name === 'run_start') {
      choose(state.rootDescribeBlock, []);
      send({loaded: true});
    } else if (record && name === 'test_start') send(record);
    else if (record && (name === 'test_skip' || name === 'test_todo')) send({end: record.start, kind: 'skipped'});
    else if (record && name === 'test_done') {
      const outcome = test.errors.length > 0 ? failureOf(test.errors[0]) : {kind: 'passed'};
      send({end: record.start, ...(this.#guards.map((check) => check()).find(Boolean) ?? outcome)});
    }
  }
};
