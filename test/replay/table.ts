import {parseArgs} from 'node:util';
import {assignmentNames, loadAssignment} from './corpus.ts';
import {bothMarks, isFair, type Marked, markAll} from './marks.ts';

/* Prints each program's fair range, its mark and the distance between them. README.md has the options. */

const {values, positionals} = parseArgs({
  options: {misses: {type: 'boolean'}, findings: {type: 'boolean'}, program: {type: 'string'}},
  allowPositionals: true,
});

function rowOf(assignment: string, marked: Marked): string {
  const {program, distance, remarks, result} = marked;
  const unasked = !program.open && result.findings?.some(({open}) => open) ? ['a needless question'] : [];
  const cells = [
    `${assignment}: ${program.name}`.padEnd(46),
    program.fair.join('-').padStart(7),
    bothMarks(marked).padStart(10),
    (distance === 0 ? '' : distance.toFixed(1)).padStart(8),
    [...remarks, ...unasked].join(', '),
  ];
  return cells.join(' ').trimEnd();
}

console.log(`${'Program'.padEnd(46)}    Fair       Mark Distance`);
const all: Marked[] = [];
for (const name of positionals.length > 0 ? positionals : assignmentNames) {
  for (const marked of await markAll(loadAssignment(name))) {
    if (!marked.program.name.includes(values.program ?? '')) continue;
    all.push(marked);
    if (values.misses && isFair(marked)) continue;
    console.log(rowOf(name, marked));
    for (const {kind, open, cost, message} of values.findings ? (marked.result.findings ?? []) : []) {
      console.log(`    ${kind}${open ? '?' : ''} ${cost.toFixed(2)}  ${message}`);
    }
  }
}
const meanDistance = all.reduce((total, {distance}) => total + Math.abs(distance), 0) / all.length;
const questions = all.flatMap(({result}) => result.findings?.filter(({open}) => open) ?? []).length;
console.log(
  `\n${all.filter(({distance}) => distance === 0).length} of ${all.length} are in range, and ${all.filter(isFair).length} ` +
    `have the right kinds too. The mean distance from the range is ${meanDistance.toFixed(1)}. Open findings: ${questions}.`,
);
