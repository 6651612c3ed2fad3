import {readFileSync} from 'node:fs';
import {UsageError} from '../../errors.ts';
import {counted} from '../../phrasing.ts';
import {validatorOf} from '../../suite/checks.ts';
import type {Case, Suite} from '../../suite/model.ts';
import {statsOf} from '../../suite/suite-files.ts';

const nameOf = (testCase: Case): string => validatorOf(testCase)?.validator.name ?? '';
const filesOf = (testCase: Case): Uint8Array[] => [...(validatorOf(testCase)?.validator.files.values() ?? [])];
const namesIn = (cases: readonly Case[]): string => [...new Set(cases.map(nameOf))].join(', ');

/**
 * A case travels with its checker or interactor, so one that only hidden cases use stays behind with them. Where
 * students can read the export, this also holds back the cases whose validator has the reference among its files.
 */
export function vetValidators(suite: Suite, cases: readonly Case[], isPublic: boolean) {
  if (!isPublic || !cases.some(validatorOf)) return {cases, remarks: []};
  const reference = suite.reference && statsOf(suite.reference)?.isFile() ? readFileSync(suite.reference) : undefined;
  const held = cases.filter((each) => filesOf(each).some((bytes) => reference?.equals(bytes)));
  const why = `${namesIn(held)} includes the reference, which students must not get`;
  if (held.length === cases.length) throw new UsageError(`${why}. Have it read the answer from the case's "stdout".`);
  const kept = cases.filter((each) => !held.includes(each));
  const hiddenNames = new Set(suite.cases.filter((each) => each.hidden).map(nameOf));
  const shared = kept.filter((each) => validatorOf(each) && hiddenNames.has(nameOf(each)));
  const remarks = [
    held.length > 0 && `Left out ${counted(held.length, 'case')}, because ${why}.`,
    shared.length > 0 &&
      `Students can read the source of ${namesIn(shared)}, which also judges hidden cases. Keep their answers in the cases, and not in it.`,
  ];
  return {cases: kept, remarks: remarks.filter((remark) => remark !== false)};
}
