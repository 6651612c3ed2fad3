import {basename} from 'node:path';
import * as z from 'zod/mini';
import type {Files} from '../../files.ts';
import {readValidatorFiles, sharedFiles, startable, type Validator} from '../validator-files.ts';
import * as field from '../yaml/fields.ts';
import type {Scope} from '../yaml/scope.ts';
import {key} from './key.ts';
import {dataFiles, type GivenData, mergeFiles, readData} from './working-files.ts';

export interface GivenValidator {
  readonly program?: string;
  readonly args?: string[];
  readonly build?: string;
  readonly run?: string;
  readonly files?: Record<string, GivenData>;
}

function listedFiles(given: Record<string, GivenData>, scope: Scope): Files {
  return sharedFiles(scope.files, JSON.stringify([scope.resolve('.'), given]), () =>
    mergeFiles(undefined, given, scope, (content, at) => {
      if (typeof content !== 'string' && content.from) scope.files.sources.add(scope.resolve(content.from));
      return readData(content, at);
    }),
  );
}

function read(written: string | GivenValidator, scope: Scope): {validator: Validator} | undefined {
  if (written === 'none') return undefined;
  const given: GivenValidator = typeof written === 'string' ? {program: written} : written;
  const {program, args = [], build, run} = given;
  if (!program) return scope.refuse('Name its file or folder, as in {program: check.py}.');
  const {refuse} = typeof written === 'string' ? scope : scope.at('program');
  const path = scope.resolve(program);
  if (!given.files && scope.resolve('.') === path)
    refuse("This is the suite's own folder. Name a file or a subfolder.");
  const files = given.files
    ? listedFiles(given.files, scope.at('files'))
    : readValidatorFiles(path, scope.files, refuse);
  return {validator: startable({name: basename(path), files, args, ...(build && {build}), ...(run && {run})}, refuse)};
}

function validatorKey(doc: string) {
  const parts = {
    program: field.label,
    args: field.list(field.argument),
    build: field.someText,
    run: field.someText,
    files: dataFiles,
  };
  return key<string | GivenValidator, {validator: Validator}>({
    schema: z.union([field.label, field.mapping(parts)]),
    none: 'none',
    doc,
    read,
    write: ({validator: {name, args, build, run, files}}, _, place) => ({
      program: name,
      ...(args.length > 0 && {args}),
      ...(build && {build}),
      ...(run && {run}),
      files: Object.fromEntries([...files].map(([path, bytes]) => [path, place(path, bytes)])),
    }),
  });
}

export const validatorKeys = {
  checker: validatorKey("A program that judges the output, by Kattis's protocol: a file or a folder."),
  interactor: validatorKey("A program that talks with the submission and judges it, by Kattis's protocol."),
};
