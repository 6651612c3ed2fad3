import {DOMParser, type Element, onErrorStopParsing} from '@xmldom/xmldom';
import type {TestOutcome} from '../../languages/tests/test-file.ts';
import type {Run, RunRequest, TestRun} from '../events.ts';
import type {Program} from '../program.ts';
import {runWithout, type TestRuns} from './run-tests.ts';

const childNamed = (element: Element, name: string) => element.getElementsByTagName(name).item(0);

function outcomeOf(testCase: Element): TestOutcome {
  const fault = childNamed(testCase, 'failure') ?? childNamed(testCase, 'error');
  const skipped = childNamed(testCase, 'skipped');
  const detail = (fault ?? skipped)?.textContent?.trim().slice(0, 8000);
  const message = (fault ?? skipped)?.getAttribute('message')?.slice(0, 4000) || detail || '';
  if (fault) return {kind: 'failed', message, detail, type: fault.tagName};
  // GoogleTest says so in an attribute.
  return {kind: skipped || testCase.getAttribute('status') === 'notrun' ? 'skipped' : 'passed', message};
}

function testsIn(xml: string): TestRun[] | undefined {
  let elements: Element[];
  try {
    // Frameworks copy a program's colour codes into the report, though XML forbids them.
    const clean = xml.replace(/[^\P{Cc}\t\n\r]|\p{Cs}|^\ufeff/gu, '').trimStart();
    elements = [
      ...new DOMParser({onError: onErrorStopParsing})
        .parseFromString(clean, 'text/xml')
        .getElementsByTagName('testcase'),
    ];
  } catch {
    return undefined;
  }
  const names = elements.map((each) => each.getAttribute('name') ?? '');
  const seen = new Map<string, number>();
  return elements.map((element, index) => {
    const [name = '', owner] = [names[index], element.getAttribute('classname')];
    const full = owner && owner !== name ? `${owner}.${name}` : name;
    const count = (seen.get(full) ?? 0) + 1;
    seen.set(full, count);
    const isAmbiguous = names.indexOf(name) !== names.lastIndexOf(name);
    const key = `${full.replace(/\p{Cc}/gu, ' ')} #${count}`;
    return {key, id: isAmbiguous ? full : name, skippedRows: 0, run: runWithout(outcomeOf(element))};
  });
}

/** Runs a command, and reads the JUnit XML that it leaves. Its exit code counts for nothing. */
export async function runReportingCommand(program: Program, request: RunRequest, report: string): Promise<TestRuns> {
  const {input, limits, files} = request;
  const process = await program.run({input, limits, files, collect: [report]});
  const xml = process.files.get(report);
  const tests = xml === undefined ? undefined : testsIn(xml);
  const problem = tests
    ? `${report} does not mention this test`
    : xml
      ? `${report} is not valid XML`
      : `it wrote no ${report}`;
  const message = `The tests' command did not report on this test: ${problem}. See what it printed.`;
  const unreported: Run = {
    ...process,
    ending: {kind: 'exited', code: 0},
    test: {kind: 'failed', message, isWhole: true},
  };
  const isStopped = process.ending.kind !== 'exited';
  return {
    tests: tests ?? [],
    rest: isStopped ? process : unreported,
    isComplete: tests !== undefined && !isStopped,
    hasStarted: true,
  };
}
