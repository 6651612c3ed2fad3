import {isDeepStrictEqual} from 'node:util';
import {limitsWith} from '../limits.ts';
import type {Limits, RubricItem, Script, Settings} from '../model.ts';
import {formatTranscript} from '../transcript.ts';
import type {Fields, Value} from './emit.ts';

/** Says how a data file is written: as its text, or as `{from: path}`. */
export type PlaceData = (name: string, bytes: Uint8Array) => Value;

const limitKeys: Readonly<Record<keyof Limits, string>> = {
  seconds: 'seconds',
  wallSeconds: 'wall_seconds',
  memoryMb: 'memory_mb',
  outputKb: 'output_kb',
  diskMb: 'disk_mb',
  processes: 'processes',
};

function limitFields(limits: Limits, base: Limits): Fields {
  const changed = (Object.keys(limitKeys) as (keyof Limits)[]).filter((key) => {
    if (key !== 'wallSeconds') return limits[key] !== base[key];
    // Left out, the wall limit follows from `seconds`, unless the suite has set it.
    return [limits, base].some((each) => each.wallSeconds !== limitsWith({seconds: each.seconds}).wallSeconds);
  });
  return Object.fromEntries(changed.map((key) => [limitKeys[key], limits[key]]));
}

function oneOrList(items: readonly string[]): Value {
  return items.length === 1 && items[0] !== undefined ? items[0] : items;
}

function fileFields(files: Settings['files'], base: Settings['files'], place: PlaceData): Fields | undefined {
  const own = [...files].filter(([name, bytes]) => {
    const inherited = base.get(name);
    return !inherited || Buffer.compare(bytes, inherited) !== 0;
  });
  return own.length > 0 ? Object.fromEntries(own.map(([name, bytes]) => [name, place(name, bytes)])) : undefined;
}

/** The keys that turn `base` into `settings`. */
export function settingFields(settings: Partial<Settings>, base: Settings, place: PlaceData): Fields {
  const own = <K extends keyof Settings>(key: K, write?: (value: NonNullable<Settings[K]>) => Value | undefined) => {
    const value = settings[key];
    if (value === undefined || isDeepStrictEqual(value, base[key])) return undefined;
    return write ? write(value as NonNullable<Settings[K]>) : (value as Value);
  };
  return {
    compare: own('compare'),
    wildcards: own('wildcards'),
    prompts: own('prompts'),
    tolerance: own('tolerance', ({absolute, relative}) => (relative === 0 ? absolute : {absolute, relative})),
    format_credit: own('formatCredit'),
    points: own('points'),
    bonus: own('bonus'),
    hidden: own('hidden'),
    partial: own('partial'),
    reference_only: own('referenceOnly'),
    hint: own('hint'),
    seed: own('seed', BigInt),
    args: own('args'),
    reference_args: own('referenceArgs'),
    files: own('files', (files) => fileFields(files, base.files, place)),
    limits: own('limits', (limits) => limitFields(limits, base.limits)),
    exit_code: own('exitCode'),
    output_files: own('outputFiles', Object.fromEntries),
    contains: own('contains', oneOrList),
    forbids: own('forbids', oneOrList),
    regex: own('regex', (patterns) => oneOrList(patterns.map((each) => each.source))),
    sleeps: own('sleeps'),
  };
}

export function expectedText(script: Script): string {
  if (script.kind === 'transcript') return formatTranscript(script.dialog);
  return (script.kind === 'piped' && script.stdout) || '';
}

export function scriptFields(script: Script): Fields {
  if (script.kind === 'transcript') return {transcript: formatTranscript(script.dialog)};
  return script.kind === 'typed' ? {input: script.lines} : {stdin: script.stdin, stdout: script.stdout};
}

export function rubricFields({name, points, rule}: RubricItem): Fields {
  const key = rule.kind.replace('-', '_');
  if (rule.kind === 'uses-functions') return {name, points, [key]: rule.atLeast};
  if (rule.kind === 'has-functions') return {name, points, [key]: rule.names};
  return {name, points, [key]: rule.kind === 'allowed-imports' ? rule.modules : true};
}
