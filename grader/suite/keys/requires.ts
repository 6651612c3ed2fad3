import {type PackageManagerName, packageSpecs, type Requirements} from '../../languages/requirements.ts';
import * as field from '../yaml/fields.ts';
import {key} from './key.ts';

type GivenRequirements = Omit<Requirements, PackageManagerName> &
  Partial<Record<PackageManagerName, string | string[]>>;

const release = (example: string) => field.matching(/^\d+(\.\d+){0,2}$/, `a release, such as "${example}"`);

const packages = (manager: PackageManagerName, examples: string) =>
  field.oneOrList(field.matching(packageSpecs[manager], `a package's name, as in ${examples}`));

export const requiresKey = key<GivenRequirements, Requirements>({
  schema: field.mapping({
    python: release('3.12'),
    java: release('21'),
    node: release('22'),
    compiler: field.oneOf('gcc', 'clang'),
    pip: packages('pip', 'pandas or "pandas>=2"'),
    npm: packages('npm', 'prompt-sync or chalk@4'),
  }),
  outdates: 'program',
  doc: 'What programs need beyond their language, as in {python: "3.12", pip: [pandas], npm: [prompt-sync], compiler: clang}.',
  read: ({pip, npm, ...toolchains}) => ({
    ...toolchains,
    ...(pip && {pip: [pip].flat()}),
    ...(npm && {npm: [npm].flat()}),
  }),
  write: (requires) => ({...requires}),
});
