import type {ReportOptions} from '../../publish/decisions/adjustments.ts';
import {finishWith, withReportFlags} from '../class-command.ts';
import {type DefineCommand, withExamples} from '../command.ts';

async function merge(folders: string[], flags: ReportOptions): Promise<void> {
  const {mergeShards} = await import('../../publish/class/grade-and-merge.ts');
  await finishWith(await mergeShards(folders, flags));
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('merge')
    .description('join runs made with grade --shard into the results and reports of one run')
    .argument('<folders...>', 'the --out folder of every shard');
  withReportFlags(command).action(merge);
  withExamples(command, 'cuegrade merge shard-1 shard-2 shard-3 --out week3');
};
