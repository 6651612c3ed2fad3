import {defaultSettings} from '../../suite/defaults.ts';
import type {Suite} from '../../suite/model.ts';
import {pairsIn} from '../../suite/pairs/read.ts';
import {blockFields} from '../../suite/writing/emit.ts';
import {settingFields} from '../../suite/writing/fields.ts';
import {suiteVersion} from '../../suite/yaml/schema.ts';
import {pathFrom, type SuiteDraft} from './draft.ts';

/** Lists a folder's pairs as cases, which leaves the files where they are and gives each case a place for settings. */
export function convertPairs(suite: Suite, suitePath: string, reference: string | undefined): SuiteDraft {
  const answers = new Map(pairsIn(suite.folder).map(({name, ans, out}) => [name, ans ?? out]));
  const cases = suite.cases.map((testCase) => ({
    name: testCase.name,
    ...settingFields(testCase, suite.defaults, String),
    stdin_file: pathFrom(suitePath, testCase.origin.file),
    stdout_file: pathFrom(suitePath, answers.get(testCase.name) ?? ''),
  }));
  const fields = {
    version: suiteVersion,
    name: suite.name,
    reference: reference ?? (suite.reference && pathFrom(suitePath, suite.reference)),
    flags: suite.flags && {...suite.flags},
    ...settingFields(suite.defaults, defaultSettings, String),
    cases,
  };
  return {text: blockFields(fields, 0), remarks: []};
}
