// Runs a file through Jest, in this process and with no configuration of anyone else's.
const {tmpdir} = require('node:os');
const {delimiter, join} = require('node:path');
const {file, outcomeOf, send} = require('./report.cjs');

// Jest puts a function of its own in this one's place.
const leave = process.exit.bind(process);

// Jest draws random numbers of its own, which must not use up those of the case's seed.
exports.seededRandom = Math.random;
Math.random = require('node:vm').runInNewContext('Math.random');

const config = {
  rootDir: process.cwd(),
  testRegex: '.',
  testPathIgnorePatterns: [],
  testEnvironment: join(__dirname, 'jest-environment.cjs'),
  transform: {'\\.[cm]?[jt]s$': join(__dirname, 'jest-transform.cjs')},
  moduleFileExtensions: ['js', 'cjs', 'mjs', 'ts', 'mts', 'cts', 'json', 'node'],
  moduleNameMapper: {
    // TypeScript's imports name the file that it would be compiled to.
    '^(\\.\\.?/.*)\\.js$': ['$1.js', '$1.ts'],
    '^cuegrade/runtime$': join(__dirname, 'jest-runtime.cjs'),
  },
  modulePaths: process.env.NODE_PATH?.split(delimiter) ?? [],
  cacheDirectory: join(tmpdir(), 'jest'),
  haste: {forceNodeFilesystemAPI: true},
  modulePathIgnorePatterns: ['<rootDir>/.*package\\.json$'],
  reporters: [],
  watchman: false,
};

async function run() {
  const {runCLI} = require(String(process.env.CUEGRADE_JEST));
  const options = {
    config: JSON.stringify(config),
    runInBand: true,
    runTestsByPath: true,
    ci: true,
    _: [file],
    $0: 'jest',
  };
  const {results} = await runCLI(options, [config.rootDir]);
  const error = results.testResults[0]?.testExecError;
  // Jest keeps the name of an error only in its stack.
  const name = /^(\w*Error)\b/.exec(error?.stack ?? '')?.[1];
  if (error && !/must contain at least one test/.test(error.message))
    send({fault: true, ...outcomeOf({name, ...error, message: error.message, stack: error.stack})});
  send({done: true});
}

run()
  .catch((error) => send({fault: true, kind: 'unavailable', message: `Jest cannot run here: ${error.message}`}))
  .finally(() => leave(0));
