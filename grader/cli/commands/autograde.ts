import {Argument} from 'commander';
import {type PlatformName, platformNames} from '../../publish/export/target.ts';
import {type DefineCommand, exitCodes, positiveInteger, withExamples} from '../command.ts';

interface AutogradeFlags {
  readonly out: string;
  readonly timeLimit: number;
}

async function run(
  platform: PlatformName,
  suitePath: string,
  submissionPath: string,
  flags: AutogradeFlags,
): Promise<void> {
  const {autograde} = await import('../../publish/autograde/autograde.ts');
  const job = {suitePath, submissionPath, out: flags.out, timeLimitSeconds: flags.timeLimit};
  process.exitCode = exitCodes[await autograde(platform, job)];
  // At the time limit a program may still be running. The empty write waits for the report to drain.
  process.stdout.write('', () => process.exit());
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('autograde', {hidden: true})
    .description("grade one submission on a platform; an export's entry script runs this")
    .addArgument(new Argument('<platform>', 'whose result format to write').choices(platformNames))
    .argument('<suite>', 'the exported suite')
    .argument('<submission>', 'a file, a folder or a zip')
    .option('--out <folder>', 'where the platform looks for results', '.')
    .requiredOption('--time-limit <seconds>', "the platform's limit for the whole run", positiveInteger)
    .action(run);
  withExamples(command, 'cuegrade autograde gradescope source/suite submission --out results --time-limit 600');
};
