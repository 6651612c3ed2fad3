import {Command, CommanderError} from 'commander';
import {codeOf, GraderError, messageOf, UsageError} from '../errors.ts';
import {buildInfo} from '../installation.ts';
import {type DefineCommand, exitCodes, withExamples} from './command.ts';

const commandNames = [
  'check',
  'explain',
  'play',
  'hunt',
  'grade',
  'merge',
  'review',
  'term',
  'init',
  'record',
  'audit',
  'export',
  'verify',
  'doctor',
  'autograde',
];

async function run(args: readonly string[]): Promise<void> {
  const program = new Command('cuegrade')
    .description('Marks one program, a class or a whole term, and shows what to fix.')
    .version(buildInfo().version)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();
  withExamples(program, 'cuegrade check hangman hangman.py');
  // Only the command in use is loaded, since start-up is most of a student's wait.
  const named = commandNames.filter((name) => name === args[0]);
  for (const name of named.length > 0 ? named : commandNames) {
    const command: {define: DefineCommand} = await import(`./commands/${name}.ts`);
    command.define(program);
  }
  await program.parseAsync(args, {from: 'user'});
}

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? exitCodes.passed : exitCodes.usage;
  const understood = error instanceof UsageError || error instanceof GraderError || codeOf(error) !== undefined;
  process.stderr.write(`cuegrade: ${messageOf(error)}\n`);
  if (process.env.CUEGRADE_DEBUG) console.error(error);
  else if (!understood) process.stderr.write('This is a fault in cuegrade. Set CUEGRADE_DEBUG=1 to see where.\n');
  return error instanceof UsageError ? exitCodes.usage : exitCodes['not-graded'];
}

// A reader that stops early, such as `head` or a closed terminal, is no fault and must not change the exit code.
process.stdout.on('error', (error) => {
  if (['EPIPE', 'EIO', 'ECONNRESET'].includes(codeOf(error) ?? '')) return;
  process.exitCode = exitCodeFor(Object.assign(error, {path: 'the standard output'}));
});
// If stderr itself fails, there is nowhere to report that.
process.stderr.on('error', () => {});
// Node's own exit code for this is 1, which would blame the student.
process.on('uncaughtException', (error) => process.exit(exitCodeFor(error)));

run(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = exitCodeFor(error);
});
