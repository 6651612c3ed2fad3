import {posix} from 'node:path';
import {limitsWith} from '../limits.ts';
import type {Limits, Settings, Tolerance} from '../model.ts';
import {quoted} from '../suggest.ts';
import type {SettingFields} from './schema.ts';
import type {Scope} from './scope.ts';

/** What a case inherits. Limits stay as they were given, since one left out may follow from another. */
export interface Inherited {
  readonly settings: Settings;
  readonly givenLimits: Partial<Limits>;
}

export function withoutUndefined<T extends object>(value: T): Partial<T> {
  return Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined)) as Partial<T>;
}

function listOf<T>(value: T | T[] | undefined): T[] | undefined {
  if (value === undefined) return undefined;
  return Array.isArray(value) ? value : [value];
}

function toleranceOf(given: SettingFields['tolerance']): Tolerance | undefined {
  if (typeof given === 'number') return {absolute: given, relative: 0};
  return given && {absolute: given.absolute ?? 0, relative: given.relative ?? 0};
}

function workingPath(name: string, scope: Scope): string {
  const path = posix.normalize(name.replaceAll('\\', '/'));
  if (/^(\/|\.\.?(\/|$))|[:\p{Cc}]|\/$/u.test(path) || Buffer.byteLength(path) > 255) {
    const fix = 'Use a relative name of up to 255 bytes with no ".." or ":", such as "data/rates.txt".';
    scope.refuseKey(`${quoted(name)} does not name a file inside the program's working folder. ${fix}`);
  }
  return path;
}

function mergeFiles<Given, Content>(
  inherited: ReadonlyMap<string, Content>,
  given: Record<string, Given> | undefined,
  scope: Scope,
  read: (content: Given, scope: Scope) => Content,
): ReadonlyMap<string, Content> {
  if (!given) return inherited;
  const files = new Map(inherited);
  for (const [name, content] of Object.entries(given)) {
    files.set(workingPath(name, scope.at(name)), read(content, scope.at(name)));
  }
  for (const path of files.keys()) {
    for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder)) {
      if (files.has(folder)) scope.refuse(`${quoted(folder)} is both a file and a folder. Rename one of them.`);
    }
  }
  return files;
}

function readData(content: string | {from?: string}, scope: Scope): Uint8Array {
  if (typeof content === 'string') return Buffer.from(content);
  if (!content.from) return scope.refuse("Give the file's text, or {from: path}.");
  return scope.files.data(scope.resolve(content.from), scope.at('from').refuse);
}

export function inherit(parent: Inherited, fields: SettingFields, scope: Scope): Inherited {
  const {limits} = fields;
  const givenLimits = {
    ...parent.givenLimits,
    ...withoutUndefined({
      seconds: limits?.seconds,
      wallSeconds: limits?.wall_seconds,
      memoryMb: limits?.memory_mb,
      outputKb: limits?.output_kb,
      diskMb: limits?.disk_mb,
      processes: limits?.processes,
    }),
  };
  const own: Partial<Settings> = withoutUndefined({
    compare: fields.compare,
    wildcards: fields.wildcards,
    prompts: fields.prompts,
    tolerance: toleranceOf(fields.tolerance),
    formatCredit: fields.format_credit,
    points: fields.points,
    bonus: fields.bonus,
    hidden: fields.hidden,
    partial: fields.partial,
    referenceOnly: fields.reference_only,
    hint: fields.hint?.trim(),
    seed: fields.seed,
    args: fields.args,
    referenceArgs: fields.reference_args,
    files: mergeFiles(parent.settings.files, fields.files, scope.at('files'), readData),
    limits: limitsWith(givenLimits),
    exitCode: fields.exit_code,
    outputFiles: fields.output_files && mergeFiles(new Map(), fields.output_files, scope.at('output_files'), String),
    contains: listOf(fields.contains),
    forbids: listOf(fields.forbids),
    regex: listOf(fields.regex),
    sleeps: fields.sleeps,
  });
  return {settings: {...parent.settings, ...own}, givenLimits};
}
