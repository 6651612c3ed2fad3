import {packagesVariable} from '../../build/toolchain/packages.ts';
import {checkOf} from '../../suite/checks.ts';
import type {Suite} from '../../suite/model.ts';

/** A package's name has no quote of its own, but its versions have signs that a shell would read. */
const words = (specs: readonly string[]): string => specs.map((spec) => `'${spec}'`).join(' ');

export function hasPackages({requires}: Suite): boolean {
  return Boolean(requires?.pip?.length || requires?.npm?.length);
}

/** The system's packages that the suite's `requires` calls for, beyond the usual toolchains. */
export function systemPackagesOf({requires}: Suite): string[] {
  return requires?.compiler === 'clang' ? ['clang'] : [];
}

/** Shell commands that install the suite's packages where a grader with `packagesVariable` set will find them. */
export function installCommands({requires: {pip = [], npm = []} = {}}: Suite): string[] {
  return [
    // -I keeps a student's own module in the current folder from being imported.
    ...(pip.length > 0
      ? [`python3 -I -m pip install --disable-pip-version-check --target "$${packagesVariable}/pip" ${words(pip)}`]
      : []),
    ...(npm.length > 0 ? [`npm install --no-audit --no-fund --prefix "$${packagesVariable}/npm" ${words(npm)}`] : []),
  ];
}

/** A line of a script that runs the grader, for packages that `packageScript` has put under `home`. */
export function packagesSetting(suite: Suite, home: string): string {
  return hasPackages(suite) ? `export ${packagesVariable}=${home}/packages\n` : '';
}

const addSanitizers = `# Older releases have no such package, and bring the sanitizers with Clang itself.
add_packages libclang-rt-dev || true
`;

const findPip = `# A Python that is newer than the image's own gets its pip from its own venv package.
if ! python3 -I -m pip install --help >/dev/null 2>&1; then
  add_packages "$(basename "$(readlink -f "$(command -v python3)")")-venv"
  python3 -I -m venv "$home/pip"
  PATH=$home/pip/bin:$PATH
fi
`;

/** Lines to follow `aptScript`, once Node is there. */
export function packageScript(suite: Suite): string {
  const system = systemPackagesOf(suite).map((name) => `add_packages ${name}\n`);
  const install = installCommands(suite).map((command) => `${command}\n`);
  const lines = [
    ...system,
    ...(system.length > 0 && suite.cases.some((each) => checkOf(each, 'memory-check')) ? [addSanitizers] : []),
    ...(hasPackages(suite) ? [packagesSetting(suite, '$home'), 'PATH=$home/bin:$home/node/bin:$PATH\n'] : []),
    ...(suite.requires?.pip?.length ? [findPip] : []),
    ...install,
  ];
  return lines.length > 0 ? `\n# What the suite requires.\n${lines.join('')}` : '';
}
