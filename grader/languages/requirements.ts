/** A suite's `requires`. A release is the oldest that will do. */
export interface Requirements {
  readonly python?: string;
  readonly java?: string;
  readonly node?: string;
  readonly compiler?: 'gcc' | 'clang';
  readonly pip?: readonly string[];
  readonly npm?: readonly string[];
}

export const packageManagers = ['pip', 'npm'] as const;

export type PackageManagerName = (typeof packageManagers)[number];

/** How each manager writes a package with its versions. The first group is its name. Options and addresses never match. */
export const packageSpecs: Readonly<Record<PackageManagerName, RegExp>> = {
  pip: /^([A-Za-z\d][\w.-]*)(?:\[[\w,.-]+\])?((?: *(?:[<>]=?|[=!~]=) *\d[\w.*+!]* *,?)*)$/,
  npm: /^((?:@[\w.-]+\/)?[A-Za-z\d][\w.-]*)(?:@([\w.*^~<>=| -]+))?$/,
};

export function packageName(manager: PackageManagerName, spec: string): string {
  return packageSpecs[manager].exec(spec)?.[1] ?? spec;
}

/** Compares versions part by part, so that 3.9 is older than 3.10. */
export function isOlder(one: string, other: string): boolean {
  return one.localeCompare(other, 'en', {numeric: true}) < 0;
}

/** What to do about a package that a program uses, and that neither the suite nor this machine has. */
export function adviceOnPackage(manager: PackageManagerName, name: string): string {
  return `If the course allows it, add "requires: {${manager}: [${name}]}" to the suite, and run: cuegrade doctor SUITE --install`;
}
