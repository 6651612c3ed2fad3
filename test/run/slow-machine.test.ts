import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as delay} from 'node:timers/promises';
import {beforeEach, expect, onTestFinished, test} from 'vitest';
import {runAll} from '../../grader/run/program.ts';
import {launchChromium} from '../support/browser.ts';
import {folderWith} from '../support/folder.ts';
import {exportedPage, openedPage} from '../support/page.ts';
import {needsLinux, newTag, processesTagged} from '../support/processes.ts';
import {buildProgram, requestWith} from '../support/run.ts';
import {needs} from '../support/tools.ts';

const portable = {portable: true};

/** Each uses as many more milliseconds of CPU time as its first argument says. */
const burners = [
  {
    file: 'a.py',
    tools: ['python3'],
    source: `import sys, time
end = time.process_time() + int(sys.argv[1]) / 1000
while time.process_time() < end: pass`,
  },
  {
    file: 'a.js',
    tools: [],
    source: `const used = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
      for (const end = used() + Number(process.argv[2]); used() < end; );`,
  },
  {
    file: 'a.c',
    tools: ['gcc'],
    source: `#include <stdlib.h>\n#include <time.h>
      int main(int count, char **words) { for (clock_t end = clock() + atol(words[1]) * 1000; clock() < end;) continue; }`,
  },
  {
    file: 'A.java',
    tools: ['javac'],
    source: `class A { public static void main(String[] words) {
      var threads = java.lang.management.ManagementFactory.getThreadMXBean();
      long end = threads.getCurrentThreadCpuTime() + Long.parseLong(words[0]) * 1_000_000;
      while (threads.getCurrentThreadCpuTime() < end) continue;
    } }`,
  },
];

function signalAll(ids: readonly (string | number)[], signal: string) {
  for (const id of ids) {
    try {
      process.kill(Number(id), signal);
    } catch {
      // It has just ended.
    }
  }
}

/** Gives these processes a sixth of the time, as a busy machine would, without loading this one. */
async function starved<Value>(processes: () => readonly (string | number)[], running: Promise<Value>) {
  let isOver = false;
  const watched = running.finally(() => (isOver = true));
  while (!isOver) {
    signalAll(processes(), 'SIGSTOP');
    await delay(125);
    signalAll(processes(), 'SIGCONT');
    await delay(25);
  }
  return watched;
}

beforeEach(needsLinux);

test.for(burners)('$file is timed by its CPU time on the portable path', async (burner, context) => {
  needs(context, ...burner.tools);
  const program = await buildProgram({[burner.file]: burner.source}, portable);
  const tag = newTag();
  const slow = program.run(requestWith({args: ['400', tag], limits: {seconds: 1.5, wallSeconds: 1.5}}));
  expect((await starved(() => processesTagged(tag), slow)).ending).toEqual({kind: 'exited', code: 0});
  const long = await program.run(requestWith({args: ['3000'], limits: {seconds: 0.2, wallSeconds: 30}}));
  expect(long.ending).toEqual({kind: 'timeout', clock: 'cpu'});
});

test('a program that is late by the wall clock runs again with no other beside it', async () => {
  const log = join(folderWith({log: ''}), 'log');
  const script = `echo "start $1" >> ${log}
    if [ "$1" = late ] && ! [ -e ${log}.tried ]; then : > ${log}.tried; sleep 600; fi
    sleep 0.05; echo "end $1" >> ${log}`;
  const program = await buildProgram({'a.sh': script}, {...portable, run: 'sh a.sh', jobs: 2});
  const request = (name: string) => requestWith({args: [name], limits: {wallSeconds: name === 'late' ? 0.3 : 60}});
  let isOver = false;
  const late = program.run(request('late')).finally(() => (isOver = true));
  while (!isOver) await runAll(program, [request('other')]);
  expect((await late).ending).toEqual({kind: 'exited', code: 0});
  expect(readFileSync(log, 'utf8')).toContain('end other\nstart late\nend late\n');
});

test('a program that waits for ever still times out on the portable path', async (context) => {
  needs(context, 'python3');
  const program = await buildProgram({'a.py': 'import signal\nsignal.pause()'}, portable);
  expect((await program.run(requestWith({limits: {wallSeconds: 0.2}}))).ending).toEqual({
    kind: 'timeout',
    clock: 'wall',
  });
});

test('the page stretches its limit for a program that gets little of a core', async (context) => {
  needs(context, 'chromium');
  const {path} = await exportedPage(
    folderWith({
      'suite.yaml': 'reference: a.js\nlimits: {seconds: 0.6}\ncases: [{stdout: "1"}]',
      'a.js': 'console.log(1)',
    }),
  );
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const {checkText} = await openedPage(browser, path);
  await checkText('a.js', 'console.log(1)');
  const {processInfo} = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({type}) => type === 'renderer').map(({id}) => id);
  // It runs for 0.3 s, not counting the gaps in which it was stopped.
  const source = `for (let ran = 0, last = performance.now(), now; ran < 300; last = now) {
      now = performance.now();
      if (now - last < 2) ran += now - last;
    }
    console.log(1);`;
  expect(await starved(() => renderers, checkText('a.js', source))).toMatchObject({score: 1});
});
