import {openGrader} from '../../grader/grading/grader.ts';
import {inputAsAsked} from '../../grader/judge/align/asking-order.ts';
import type {Run} from '../../grader/run/events.ts';
import {runAll} from '../../grader/run/program.ts';
import {requestFor} from '../../grader/run/request.ts';
import {assignmentNames, loadAssignment} from './corpus.ts';
import {writeRuns} from './stored-runs.ts';

/* Runs the made-up programs of the assignments named, or of all, and stores their runs. */

const named = process.argv.slice(2);
for (const assignment of (named.length > 0 ? named : assignmentNames).map(loadAssignment)) {
  const grader = await openGrader(assignment.suite);
  try {
    const requests = assignment.suite.cases.map((each) => requestFor(each, 'submission'));
    const runs = new Map<string, Run[]>();
    for (const {name, source} of assignment.programs) {
      const build = await grader.build({name, entry: 'main.py', files: new Map([['main.py', Buffer.from(source)]])});
      if (build.kind !== 'ready') throw new Error(`${assignment.name}, ${name}: ${build.message}`);
      const own = await runAll(build.program, requests);
      for (const [index, testCase] of assignment.suite.cases.entries()) {
        const lines = inputAsAsked(testCase, own[index] as Run);
        if (lines) own[index] = await build.program.run({...requests[index], input: {kind: 'typed', lines}});
      }
      runs.set(name, own);
      await build.program.close();
    }
    writeRuns(assignment, runs);
    console.log(`${assignment.name}: ${runs.size} programs, ${runs.size * requests.length} runs`);
  } finally {
    await grader.close();
  }
}
