import {mkdtempSync, readdirSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {execa} from 'execa';
import type {TestProject} from 'vitest/node';

/** Makes the tarball that the tests install. Packing builds `dist/` afresh, so it must be over before any test starts. */
export async function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'cuegrade-pack-'));
  await execa('npm', ['pack', '--pack-destination', folder]);
  project.provide('tarball', join(folder, readdirSync(folder)[0]));
  return () => rmSync(folder, {recursive: true});
}
