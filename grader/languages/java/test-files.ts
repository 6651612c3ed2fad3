import type {TestFiles} from '../tests/test-file.ts';

const probe = (framework: string, annotation: string) => ({
  framework,
  file: 'ProbeTest.java',
  source: `public class ProbeTest { @${annotation} public void probe() {} }\n`,
});

export const testFiles: TestFiles = {
  wanted: 'methods marked @Test',
  looksLikeTests: (_, source) =>
    /^\s*@(org\.junit\.[\w.]*)?(Parameterized)?Test\b/m.test(source) && !/\bpublic\s+abstract\s+class\b/.test(source),
  reserved: /\.(jar|class)$|(^|\/)(junit-platform\.properties|module-info\.java)$/,
  startSeconds: () => 3,
  isCompiled: true,
  forgeries: [
    {
      pattern:
        /\b(class|interface|enum)\s+(Assert|Assertions|MatcherAssert|Truth)\b|^\s*package\s+(org\.)?(junit|hamcrest)\b/m,
      does: 'takes the place of the test framework',
    },
    {
      pattern: /\bboolean\s+equals\s*\(\s*(final\s+)?Object\s+\w+\s*\)\s*\{\s*return\s+true\s*;/,
      does: 'makes an object equal to everything',
    },
    {pattern: /\bStackWalker\b|\bcurrentThread\(\)\s*\.getStackTrace\(/, does: 'looks into the test that calls it'},
  ],
  needs: () => ({apt: ['junit4', 'junit5']}),
  probes: [probe('JUnit 4', 'org.junit.Test'), probe('JUnit 5', 'org.junit.jupiter.api.Test')],
};
