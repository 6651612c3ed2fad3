import {transform} from 'sucrase';
import {type InPage, lackInPage} from '../page.ts';
import {calledProgram} from './compile/calls.ts';
import {compileProgram} from './compile/program.ts';
import {wellKnownPackages} from './known-packages.ts';
import {type BuiltModule, type BuiltProgram, commonJsSpecifier} from './runtime/program.ts';

/** A worker has no way to link ES modules from text, so they become functions. Every line stays where it was. */
function asFunctionBody(built: BuiltModule): BuiltModule {
  if (built.format !== 'module') return built;
  // The function has `require` and its like as parameters.
  const own = built.code.replace(new RegExp(`import \\{\\w+\\} from '${commonJsSpecifier}';`, 'g'), '');
  const {code} = transform(own, {transforms: ['imports'], disableESTransforms: true});
  return {...built, code: code.replaceAll('import.meta', '__importMeta')};
}

const packages = {
  has: () => false,
  lackOf: (name: string) => (wellKnownPackages.includes(name) ? lackInPage(`the package ${name}`) : undefined),
};

export const inPage: InPage = {
  reusesWorker: false,
  slowness: 1.5,
  async build({files, entry, isCalled}) {
    const compiled = await compileProgram(files, entry, packages);
    if ('kind' in compiled) return compiled;
    const {program, prepareCall} = isCalled ? await calledProgram(compiled, /ts$/i.test(entry)) : {program: compiled};
    const modules = Object.entries(program.modules).map(([path, module]) => [path, asFunctionBody(module)]);
    const called = program.called && asFunctionBody(program.called);
    return {built: {entry, modules: Object.fromEntries(modules), called} satisfies BuiltProgram, prepareCall};
  },
  lacks: ({message}) => /^A browser lacks (.*)\.$|^(SharedArrayBuffer) is not defined/.exec(message)?.slice(1).join(''),
};
