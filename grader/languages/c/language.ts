import type {Language} from '../language.ts';
import type {Provision} from '../provision.ts';
import {withoutMain} from './beside-driver.ts';
import {callStyle} from './call-style.ts';
import {mayReadUnset, withTypedMain} from './diagnosis/glance.ts';
import {hasMain, libraryHeaders, localImports, withExactIncludes} from './sources.ts';
import {cppSyntax, cSyntax} from './syntax.ts';
import {testFiles} from './test-files.ts';

const gnu = (command: string): Provision => ({
  release: /^gcc (\d+)/,
  least: '11',
  images: {github: '13', classroom50: '13', 'node:bookworm': '12', 'node:trixie': '14'},
  apt: {package: `${command}-@`, program: `${command}-@`, command, archive: 'ppa:ubuntu-toolchain-r/test'},
});

export const c: Language = {
  title: 'C',
  folder: 'c',
  extensions: ['.c'],
  headerExtensions: ['.h', '.hh', '.hpp', '.hxx'],
  generatorFile: 'cuegrade_random.h',
  provision: gnu('gcc'),
  startsQuickly: true,
  linksEveryFile: true,
  optimisingFlags: ['-O2'],
  testFramework: /^[ \t]*#[ \t]*include[ \t]*["<](gtest\/|catch2?[./_]|(doctest\/)?doctest\.h|CUnit\/|CppUnitTest\.h)/m,
  project: {
    files: /(^|\/)(?:CMakeLists\.txt|[Mm]akefile|[^/]+\.(?:vcxproj|cbp|dev))$/,
    entries: (text) => text.replace(/#.*/g, '').match(/[\w+-]+\.(?:cpp|cc|cxx|c)\b/g) ?? [],
  },
  // In UTF-8, an 'é' no longer fits a char.
  needsItsBytes: (saved) => /'[\x80-\xff]'/.test(saved),
  hasMain,
  localImports,
  libraryHeaders,
  besideDriver: withoutMain,
  portable: withExactIncludes,
  syntax: cSyntax,
  diagnosis: {
    mayReadUnset,
    forParsing: withTypedMain,
    loadProbe: async () => (await import('./diagnosis/probe.ts')).probeFor,
  },
  calls: callStyle,
};

export const cpp: Language = {
  ...c,
  title: 'C++',
  extensions: ['.cpp', '.cc', '.cxx', '.c++'],
  provision: gnu('g++'),
  syntax: cppSyntax,
  tests: testFiles,
};
