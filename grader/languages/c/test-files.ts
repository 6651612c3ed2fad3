import type {Files} from '../../files.ts';
import {outlineOf, withoutComments} from '../shared/source-text.ts';
import type {ChosenTest, TestFiles} from '../tests/test-file.ts';
import {withoutMain} from './beside-driver.ts';
import {anySource} from './sources.ts';

export const frameworkInclude =
  /^[ \t]*#[ \t]*include[ \t]*["<]((?:[^">\n]*\/)?(?:(?:gtest|gmock)\.h|catch(?:_\w+)?\.hpp))[">]/m;
export const frameworkFile = /(^|\/)(catch(_amalgamated)?\.[ch]pp$|(gtest|gmock|catch2)\/)/;

export const usesGoogleTest = (source: string): boolean => /(gtest|gmock)\.h[">]|^\s*TEST(_[FP])?\s*\(/m.test(source);

/**
 * A file of the suite's with nothing but the headings of its tests, each of which fails, and the directives that lead to
 * them. Nothing else compiles without a program. Tests that take their rows from types or values cannot be had so, and
 * are left to break the build.
 */
function skeletonOf(source: string, paths: readonly string[]): string {
  const leadsToTests = (directive: string) =>
    frameworkInclude.test(directive) ||
    /^\s*#\s*(if|el|endif|pragma\s+once|define\s+\w+\s*\d*\s*$)/.test(directive) ||
    paths.some((path) => /include\s*["<](?:.*\/)?(.+)[">]/.exec(directive)?.[1] === path.replace(/.*\//, ''));
  const outline = outlineOf(source);
  const headings =
    /^[ \t]*(#.*|(TEST|TEST_F|TEST_CASE|TEST_CASE_METHOD|SCENARIO|TEST_P|TYPED_TEST\w*|TEMPLATE_\w+)\s*\([^{};]*\)(?=\s*\{))/gm;
  const fixtures = new Set<string>();
  let [text, reached] = ['', 0];
  for (const {0: found, 2: macro, index} of outline.matchAll(headings)) {
    const piece = source.slice(index, index + found.length);
    text += source.slice(reached, index).replace(/[^\n]/g, '');
    reached = index + found.length;
    const fixture = /^(TEST_F|TEST_CASE_METHOD)$/.test(macro ?? '') && /\(\s*(\w+)/.exec(piece)?.[1];
    if (fixture && !fixtures.has(fixture))
      text += `struct ${fixture}${macro === 'TEST_F' ? ' : testing::Test' : ''} {}; `;
    if (fixture) fixtures.add(fixture);
    if (macro) text += `${piece} { FAIL(${usesGoogleTest(source) ? '' : '""'}); }`;
    else if (leadsToTests(withoutComments(piece))) text += withoutComments(piece);
  }
  return `${text}\n`;
}

/** Catch2 declares `Session` only beside its own code, so a `main` that starts one cannot stay. */
function withoutSession(source: string): string {
  return source.replace(/(?<=\bunused_main_\s*\([^()]*\)\s*\{)[\s\S]*?\bCatch::Session\b[\s\S]*?(?=^\})/m, (body) =>
    body.replace(/[^\n]/g, ''),
  );
}

/** The harness has the only `main`, and the only copy of the framework's own code. */
function arrange(files: Files, {onStandIn}: Pick<ChosenTest, 'onStandIn'>): Files {
  const arranged = new Map(files);
  const sources = [...files].filter(([path]) => anySource.test(path) && !frameworkFile.test(path));
  const paths = sources.map(([path]) => path);
  for (const [path, bytes] of sources) {
    // Latin-1 keeps every byte as it is.
    const source = withoutMain(Buffer.from(bytes).toString('latin1')).replace(
      /^[ \t]*#[ \t]*define[ \t]+CATCH_CONFIG_(MAIN|RUNNER)\b.*/gm,
      '',
    );
    const text = onStandIn ? skeletonOf(source, paths) : withoutSession(source);
    arranged.set(path, Buffer.from(text, 'latin1'));
  }
  return arranged;
}

const googleTestPackages = ['libgtest-dev', 'libgmock-dev'];

export const testFiles: TestFiles = {
  wanted: "Catch2's TEST_CASE or GoogleTest's TEST",
  looksLikeTests: (path, source) => !frameworkFile.test(path) && /^\s*(TEST(_F|_P|_CASE)?|SCENARIO)\s*\(/m.test(source),
  reserved: new RegExp(`${frameworkFile.source}|\\.(o|a|gch)$`),
  startSeconds: () => 0.5,
  isCompiled: true,
  arrange,
  forgeries: [
    {
      pattern:
        /^[ \t]*#[ \t]*(define|undef)[ \t]+((REQUIRE|CHECK)(_(FALSE|THROWS|NOTHROW|THAT)\w*)?\b|(EXPECT|ASSERT)_(EQ|NE|TRUE|FALSE|NEAR|STREQ|THAT|THROW|\w+_EQ)\b|(GTEST|INTERNAL_CATCH)_\w+)|\b(testing::(UnitTest|internal)|Catch::)/m,
      does: 'changes the test framework',
    },
    {
      pattern: /\boperator\s*==\s*\([^()]*\)[\w\s]*\{\s*return\s+(true|1)\s*;/,
      does: 'makes an object equal to everything',
    },
  ],
  needs: (source, paths) =>
    paths.some((path) => frameworkFile.test(path))
      ? undefined
      : {apt: usesGoogleTest(source) ? googleTestPackages : ['catch2', ...(source ? [] : googleTestPackages)]},
  probes: [],
};
