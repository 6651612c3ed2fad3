import {existsSync, readFileSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {builtFile} from '../../installation.ts';
import type {BuildJob} from '../builder.ts';
import {firstError} from '../shared/compiled.ts';
import {lineAt, outlineOf, sourcesIn} from '../shared/source-text.ts';
import {FrameworkMissing, type TestBuilder} from '../tests/test-builder.ts';
import {archiveFlags, jvmFlags, tapClasses} from './commands.ts';
import {membersOf} from './members.ts';
import {neededSources, topLevelTypes} from './sources.ts';

const systemFolder = '/usr/share/java';

const frameworks = {
  four: {
    harness: 'WithJunit4',
    jars: 'junit4 hamcrest hamcrest-core',
    advice: "JUnit 4, which was not found. Install it (`apt install junit4`), or put its jar and Hamcrest's",
  },
  five: {
    harness: 'WithJunit5',
    jars: `junit-jupiter-api junit-jupiter-engine junit-jupiter-params junit-platform-commons junit-platform-engine
      junit-platform-launcher opentest4j apiguardian-api univocity-parsers junit4 hamcrest`,
    advice:
      'JUnit 5, which was not found. Install it (`apt install junit5`), or put junit-platform-console-standalone.jar',
  },
};

/** The suite's own jars come first. A student's never get this far. */
function jarsFor({files, folders}: BuildJob, names: string): string[] {
  const provided = [...files.keys()].filter((path) => path.endsWith('.jar')).sort();
  const system = names.split(/\s+/).map((name) => join(systemFolder, `${name}.jar`));
  return [...provided.map((path) => join(folders.source, path)), ...system.filter((path) => existsSync(path))];
}

interface CompileError {
  readonly line: number;
  readonly text: string;
}

function errorsIn(path: string, output: string): CompileError[] {
  return output.split(/^(?=\S.*:\d+: error: )/m).flatMap((text) => {
    const [, file, line] = /^(.*):(\d+): error: /.exec(text) ?? [];
    return file === path ? [{line: Number(line), text: text.replace(/^\d+ errors?\n?/m, '').trim()}] : [];
  });
}

const blanked = (text: string): string => text.replace(/[^\n]/g, '');

/** A body that reports the error. It keeps the assumptions before that, which may skip the test on this machine. */
function reportingBody(body: string, linesBefore: number, {text}: CompileError): string {
  const what = /: error: (.*)/.exec(text)?.[1];
  const symbol = /^\s*symbol:\s+(.*)/m.exec(text)?.[1];
  const message = `The test does not compile with this code: ${what}${symbol ? `, ${symbol}` : ''}.`;
  const words = [message, text.slice(text.indexOf('error: '), 2000)].map((each) => JSON.stringify(each));
  const before = body.split('\n').slice(0, linesBefore).join('\n');
  const kept = /^\{(\s*[\w.]*\bassume(True|False|That)\([^;{]*\);)*/.exec(outlineOf(before))?.[0].length ?? 1;
  return `${body.slice(0, kept)} throw cuegrade.tests.Report.unbuilt(${words}); ${blanked(body.slice(kept))}`;
}

/**
 * Puts a report of the error in place of each method's body that javac refuses, so that the other tests still run. On a
 * stand-in, imports, fields and helpers that it refuses go too.
 */
function withoutBrokenParts(source: string, errors: readonly CompileError[], onStandIn = false): string {
  const errorIn = ([start, end]: readonly [number, number]) =>
    errors.find(({line}) => line >= lineAt(source, start) && line <= lineAt(source, end));
  return membersOf(source).reduceRight((text, {head, span, body}) => {
    const replaced = ([start, end]: typeof span, by: string) => text.slice(0, start) + by + text.slice(end);
    const isInHead = errorIn([span[0], body?.[0] ?? span[1]]);
    if (onStandIn && isInHead && !/@[\w.]*(Test|Theory|Parameters)|\btest\w*\(\s*\)/.test(head))
      return replaced(span, blanked(source.slice(...span)));
    const error = body && errorIn(body);
    return error
      ? replaced(body, reportingBody(source.slice(...body), error.line - lineAt(source, body[0]), error))
      : text;
  }, source);
}

/** Libraries that tests use, and that no student is asked to write. */
const missingLibrary =
  /package ((?:org\.(?:junit|hamcrest|mockito|assertj|apache)|com\.(?:google|gradescope)|edu\.princeton|jh61b)\S*) does not exist/;

/** javac reports a file's errors in up to three stages, and a stand-in's may lead to more. */
const mostRounds = 7;

/** One file may have both kinds of test, or JUnit 4's tests with Jupiter's assertions. */
function frameworksFor(staffCode: string) {
  if (!/\borg\.junit\.jupiter\b/.test(staffCode)) return [frameworks.four];
  const hasOlder = /\borg\.junit\.(Test\b|\*|runner\b)|\bjunit\.framework\b/.test(staffCode);
  return hasOlder ? [frameworks.five, frameworks.four] : [frameworks.five];
}

export const tests: TestBuilder = {
  async build(job) {
    const {toolchain, folders, entry, provided = [], test} = job;
    const sources = sourcesIn(job.files, /\.java$/);
    const source = sources.get(entry) ?? '';
    const others = neededSources(sources, entry).filter((path) => path !== entry);
    const staff = [entry, ...others.filter((path) => provided.includes(path))];
    const staffCode = staff.map((path) => outlineOf(sources.get(path) ?? '')).join();
    // No annotation processor runs, so its jar would not help.
    if (/\bimport\s+lombok\./.test(staffCode))
      throw new FrameworkMissing(`${entry} uses Lombok. Run it with tests: {run: COMMAND, report: FILE}.`);
    const used = frameworksFor(staffCode);
    const [{jars, advice} = frameworks.four] = used;
    const classPath = [join(folders.support, tapClasses), ...jarsFor(job, jars), folders.output].join(delimiter);
    const jvm = [toolchain.command, ...jvmFlags, ...archiveFlags(folders.support), '-XX:TieredStopAtLevel=1'];
    const harnesses = used.map(({harness}) => harness);
    const ours = ['Job', 'Report', ...harnesses].map((name) => {
      job.write(`cuegrade-tests/${name}.java`, readFileSync(builtFile('runtime/java/tests', `${name}.java`)));
      return join(folders.output, 'cuegrade-tests', `${name}.java`);
    });
    const copyOf = (path: string) => join(folders.output, 'test-source', path);
    const options = ['-proc:none', '-g', '-nowarn', '-encoding', 'UTF-8', '-Xmaxerrs', '500', '-implicit:none'];
    // Assertions are always on, and a warning in the test file is no fault of the student's.
    const flags = (job.flags ?? []).filter((flag) => !/^-(ea$|enableassertions$|Xlint|Werror)/.test(flag));
    const compiler = ['-cp', join(folders.support, tapClasses), 'cuegrade.CompileTests'];
    const javac = [...jvm, '-Xmx512m', '-Xss8m', ...compiler, ...options, ...flags, '-cp', classPath];
    // On a stand-in, the suite's helpers lack the student's classes just as the tests do.
    const mendable = new Map((test.onStandIn ? staff : [entry]).map((path) => [path, sources.get(path) ?? '']));
    const madeUp = new Set<string>();
    for (let round = 1; ; round += 1) {
      for (const [path, text] of mendable) job.write(`test-source/${path}`, text);
      const paths = [...[...mendable.keys()].map(copyOf), ...others.filter((path) => !mendable.has(path))];
      const result = await job.compile([...javac, '-d', folders.output, ...ours, ...paths]);
      if (result.ok) break;
      const output = [...mendable.keys()]
        .reduce((text, path) => text.replaceAll(copyOf(path), path), result.output)
        .trim();
      const library = staff.flatMap((path) => errorsIn(path, output)).find(({text}) => missingLibrary.test(text))?.text;
      if (library || ours.some((path) => output.includes(`${path}:`))) {
        const other =
          library && !/package org\.junit/.test(library) && `${missingLibrary.exec(library)?.[1]}. Put its jar`;
        throw new FrameworkMissing(`${entry} needs ${other || advice} in the suite's "provide" folder.`);
      }
      const ownErrors = others.flatMap((path) => (mendable.has(path) ? [] : errorsIn(path, output)));
      const ownOutput = ownErrors.map(({text}) => text).join('\n');
      if (ownOutput) return {kind: 'build-failed', message: firstError(ownOutput), output: ownOutput};
      // A test may name a class of the student's in its signature, as what it throws or is given.
      const absent = [...output.matchAll(/^\s*symbol:\s+class (\w+)/gm)].flatMap(([, name = '']) =>
        test.onStandIn && !madeUp.has(name) ? name : [],
      );
      const before = [...mendable.values()].join();
      for (const [path, text] of absent.length > 0 ? [] : mendable)
        mendable.set(path, withoutBrokenParts(text, errorsIn(path, output), test.onStandIn));
      for (const name of new Set(absent)) {
        madeUp.add(name);
        mendable.set(entry, `${mendable.get(entry)}\nclass ${name} extends RuntimeException {}`);
      }
      if ([...mendable.values()].join() === before || round === mostRounds)
        return {kind: 'build-failed', message: firstError(output), output};
    }
    const classes = topLevelTypes(entry, source).map(({fullName}) => fullName.replace(/^\./, ''));
    const settings = [
      ...['-ea', '-Djava.awt.headless=true', '-Dcuegrade.main=cuegrade.tests.Job'],
      `-Dcuegrade.harnesses=${harnesses}`,
      `-Dcuegrade.classes=${classes}`,
      `-Dcuegrade.sources=${others.flatMap((path) => (staff.includes(path) ? [] : path.split('/').at(-1)))}`,
    ];
    return {
      command: ({memoryMb}) => [
        ...jvm,
        ...settings,
        `-Xmx${Math.max(32, Math.ceil(memoryMb))}m`,
        '-cp',
        classPath,
        'cuegrade.Main',
      ],
      overheadMb: 160,
      capsAllocation: false,
      outOfMemory: /java\.lang\.OutOfMemoryError(?!: unable to create)/,
    };
  },
};
