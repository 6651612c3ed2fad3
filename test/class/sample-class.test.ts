import {join} from 'node:path';
import {execa} from 'execa';
import {expect, test} from 'vitest';
import {openClass} from '../../grader/class/intake/open-class.ts';
import {packageRoot} from '../../grader/installation.ts';
import {folderWith} from '../support/folder.ts';

test('the sample class is a Canvas download of twelve, one of them late', async () => {
  const zip = join(folderWith(), 'new folder/submissions.zip');
  await execa('tsx', ['examples/class/make.ts', zip], {cwd: packageRoot, preferLocal: true});
  const {platform, handIns, close} = await openClass(zip, {exclude: []});
  close();
  expect([platform, handIns.length, handIns.filter(({identity}) => identity.late).length]).toEqual(['Canvas', 12, 1]);
});
