import {decodeText} from '../../decode-text.ts';
import {languages} from '../../languages/registry.ts';
import {testLanguageOf} from '../../languages/tests/test-language.ts';
import type {Suite} from '../../suite/model.ts';

/** What a platform must install for the suite's test files: packages, and commands to run after them. */
export function frameworksOf({cases, provide}: Suite): Readonly<Record<'apt' | 'npm' | 'commands', string[]>> {
  const needs = cases.flatMap(({test, files}) => {
    const id = test && test.kind !== 'doctest' && testLanguageOf(test);
    const paths = [...files.keys(), ...(provide?.keys() ?? [])];
    // A student's own tests may be written for any of the language's frameworks.
    return (id && languages[id].tests?.needs?.(decodeText(files.get(test.file) ?? Buffer.of()), paths)) || [];
  });
  return {
    apt: [...new Set(needs.flatMap(({apt}) => apt))],
    npm: [...new Set(needs.flatMap(({npm = []}) => npm))],
    commands: [...new Set(needs.flatMap(({otherwise}) => otherwise ?? []))],
  };
}

/** Lines to follow `aptScript`. */
export function frameworkScript(suite: Suite): string {
  const {apt} = frameworksOf(suite);
  return apt.length > 0 ? `\n\nadd_packages ${apt.join(' ')}` : '';
}
