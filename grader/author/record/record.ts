import {paint} from '../../../reports/terminal/style.ts';
import {visible} from '../../../reports/visible.ts';
import type {Program} from '../../build/runner.ts';
import {counted} from '../../phrasing.ts';
import {casesNamed} from '../../suite/select.ts';
import {quoted} from '../../suite/suggest.ts';
import {shownPath} from '../../suite/suite-files.ts';
import {updateCases} from '../../suite/writing/update.ts';
import type {WrittenCase, WrittenSuite} from '../../suite/yaml/read.ts';
import {changeText} from './change-text.ts';
import {awaitsDrawing} from './drawing.ts';
import {updateDrawLog} from './draws.ts';
import type {Review} from './review.ts';
import {reviewWithRoom} from './room.ts';
import type {Terminal} from './terminal.ts';
import {updateWording} from './update-wording.ts';

export interface RecordOptions {
  readonly case?: readonly string[];
  readonly yes?: boolean;
}

/** A suite-wide `forbids` or `exit_code` does not make a case complete, but any check of the case's own does. */
function hasInputOnly({testCase, fields}: WrittenCase): boolean {
  const hasOwn =
    (fields.forbids ?? fields.exit_code ?? fields.sleeps ?? fields.stderr) !== undefined || fields.drawing === false;
  const inherited = ['forbids', 'exit-code', 'sleeps', 'stderr', 'memory-check'];
  return (
    !hasOwn &&
    testCase.checks.every(({kind}) => inherited.includes(kind) || (kind === 'drawing' && awaitsDrawing(testCase)))
  );
}

const headings = {
  filled: ['new', 'green'],
  changed: ['changed', 'yellow'],
  widened: ['widened', 'yellow'],
  failed: ['failed', 'red'],
} as const;

function show(review: Review, terminal: Terminal): void {
  if (review.kind === 'unchanged') return;
  const [heading, ink] = headings[review.kind];
  terminal.write(`${paint(terminal.style, heading.padEnd(8), ink)}${visible(review.before.name)}\n`);
  for (const note of review.notes) terminal.write(`    ${visible(note)}\n`);
  if (review.kind === 'changed') terminal.write(changeText(review, terminal.style));
}

function warnOfUnsteady(reviews: readonly Review[], terminal: Terminal): void {
  for (const warning of new Set(reviews.flatMap((each) => each.unsteady ?? []))) {
    const [first = '', ...others] = reviews.filter((each) => each.unsteady === warning).map((each) => each.before.name);
    const more = others.length > 0 ? ` and ${counted(others.length, 'other case')}` : '';
    terminal.warn(`warning: ${quoted(first)}${more}: ${warning}`);
  }
}

async function confirm(count: number, terminal: Terminal): Promise<boolean> {
  if (terminal.input !== 'terminal') return false;
  terminal.write(`Change ${counted(count, 'recorded case')}? [y/N] `);
  return /^y(es)?$/i.test((await terminal.readLine())?.trim() ?? '');
}

/** Fills in cases that have input only, and records again, once confirmed, those that the reference has outgrown. */
export async function recordSuite(
  written: WrittenSuite,
  reference: Program,
  options: RecordOptions,
  terminal: Terminal,
): Promise<'passed' | 'failed'> {
  const named = casesNamed(written.suite, options.case ?? []);
  const chosen = new Set(named.filter(({test}) => !test));
  if (chosen.size < named.length) {
    terminal.write(
      `Left out ${counted(named.length - chosen.size, 'test')}, since a test file has nothing to record.\n`,
    );
    if (chosen.size === 0) return 'passed';
  }
  const reviews = await Promise.all(
    [...written.cases.values()]
      .filter((each) => chosen.has(each.testCase))
      .map((each) => reviewWithRoom(reference, each.testCase, hasInputOnly(each) ? 'fill' : 'check')),
  );
  for (const review of reviews) show(review, terminal);
  warnOfUnsteady(reviews, terminal);
  const count = (kind: Review['kind']) => reviews.filter((each) => each.kind === kind).length;
  if (count('changed') > 0 && !options.yes && !(await confirm(count('changed'), terminal))) {
    const changed = `${counted(count('changed'), 'recorded case')} would change`;
    terminal.write(`Nothing was written: ${changed}. Add --yes to accept that, or --case NAME to record one case.\n`);
    return 'failed';
  }
  const updated = reviews.filter(({kind}) => kind !== 'unchanged' && kind !== 'failed').map(({after}) => after);
  const filled = reviews.filter(({kind}) => kind === 'filled').map(({after}) => after.name);
  const suite = updateWording(updated.length > 0 ? updateCases(written, updated) : written, filled, terminal);
  const ran = reviews.filter(({kind}) => kind !== 'failed');
  const log = updateDrawLog(suite, new Map(ran.map(({before, draws}) => [before.name, draws])));
  const counts = (['filled', 'changed', 'widened', 'unchanged', 'failed'] as const)
    .filter((kind) => count(kind) > 0)
    .map((kind) => `${count(kind)} ${kind === 'filled' ? 'new' : kind}`);
  terminal.write(`${visible(shownPath(suite.path))}: ${counts.join(', ')}.\n`);
  if (log) terminal.write(`Saved the reference's random draws in ${visible(shownPath(log))}.\n`);
  return count('failed') > 0 ? 'failed' : 'passed';
}
