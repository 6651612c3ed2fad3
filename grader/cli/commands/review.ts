import {userInfo} from 'node:os';
import {InvalidArgumentError} from 'commander';
import {visible} from '../../../reports/visible.ts';
import {counted} from '../../phrasing.ts';
import type {ClassView} from '../../review/views.ts';
import {type DefineCommand, positiveInteger, withExamples} from '../command.ts';

interface ReviewFlags {
  readonly marker?: string;
  readonly port?: number;
  readonly hideNames?: boolean;
  readonly merge?: readonly string[];
  readonly gradebook?: string;
  readonly column?: string;
  readonly replaceGrades?: boolean;
  readonly section?: string;
  readonly share?: string;
  readonly write?: boolean;
}

const written = 'Wrote the grades';

const say = (...lines: string[]): boolean => process.stdout.write(lines.map((line) => `${visible(line)}\n`).join(''));

function portNumber(text: string): number {
  if (text !== '0' && positiveInteger(text) > 65_535) throw new InvalidArgumentError('Give a number up to 65535.');
  return Number(text);
}

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    return 'a marker'; // A container's user may have no name.
  }
}

/** A second signal ends the process as usual. */
async function stopSignal(): Promise<void> {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  let stop = (): void => {};
  await new Promise<void>((resolve) => {
    stop = () => setImmediate(resolve);
    for (const signal of signals) process.on(signal, stop);
  });
  for (const signal of signals) process.off(signal, stop);
}

function queueText({suite, students, questions}: ClassView): string {
  const count = (...kinds: string[]) => students.filter(({progress}) => kinds.includes(progress)).length;
  const doubted = count('changed', 'disputed');
  const asked = questions.length > 0 ? `, ${counted(questions.length, 'question')} to answer` : '';
  const again = doubted > 0 ? `, ${doubted} to look at again` : '';
  return `${suite}: ${counted(students.length, 'submission')}, ${count('unmarked')} unmarked${again}${asked}.`;
}

async function review(out: string, flags: ReviewFlags): Promise<void> {
  const {MarksLog} = await import('../../class/saved/marks-log.ts');
  const {gradedState, mergeMarks, republish} = await import('../../publish/class/republish.ts');
  const {outcomeText} = await import('../../publish/class/outcome-text.ts');
  const {marker = loginName(), merge = [], gradebook, column, replaceGrades} = flags;
  gradedState(out);
  const log = new MarksLog(out);
  for (const [other, count] of mergeMarks(out, log, merge)) say(`Took ${counted(count, 'new change')} from ${other}.`);
  if (flags.write || gradebook !== undefined || column !== undefined || replaceGrades) {
    const outcome = await republish({out, gradebook, column, replaceGrades});
    if (flags.write) return void process.stdout.write(outcomeText(outcome, written));
  }
  const {serveReview} = await import('../../review/serve.ts');
  const {link, view, remarks, close} = await serveReview(out, log, {...flags, marker});
  const stopped = stopSignal();
  say(
    queueText(view),
    ...remarks.map((remark) => `Note: ${remark}`),
    '',
    `  ${link}`,
    '',
    'Open that link on this machine. Each change is saved at once.',
  );
  say(`The grades and the feedback in ${out} follow by themselves. Press Ctrl-C when you have finished.`);
  await stopped;
  if (!(await close()) && log.marking.stamp === undefined) return;
  say('', 'The marks are saved. Writing the grades and the feedback.');
  process.stdout.write(outcomeText(await republish({out}), written));
}

export const define: DefineCommand = (program) => {
  const command = program
    .command('review')
    .description('answer the questions on a graded class, and mark it, in a page that is served to this machine alone')
    .argument('<out>', 'the --out folder of grade or merge')
    .option('--hide-names', 'start with the names hidden')
    .option('--marker <name>', 'your name, shown where markers disagree (default: your login)')
    .option('--section <name>', "take only this section of the gradebook's sheet or the download")
    .option('--share <i/n>', 'take only part i of n even parts of the class, or of the section')
    .option('--merge <folders...>', "first take in the marks from other markers' copies of the folder")
    .option('--gradebook <file>', 'fill in this sheet (default: the one that grade was last given)')
    .option('--column <name>', "the gradebook's column to fill, where it has several")
    .option('--replace-grades', 'also write over grades in the sheet that cuegrade did not give')
    .option('--port <number>', 'the port to listen on (default: any that is free)', portNumber)
    .option('--write', 'only write the grades and the feedback again, with the marks so far')
    .action(review);
  withExamples(command, 'cuegrade review week3', 'cuegrade review week3 --merge week3-copy');
};
