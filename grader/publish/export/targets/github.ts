import {packagesVariable} from '../../../build/toolchain/packages.ts';
import {carried} from '../carried-grader.ts';
import {hasPackages, installCommands, systemPackagesOf} from '../packages.ts';
import {type Cargo, type ExportTarget, under} from '../target.ts';
import {frameworksOf} from '../test-frameworks.ts';
import {images, needsOf, nodeMajorFor, type PlatformNeed} from '../toolchains.ts';

const home = '.github/cuegrade';
const setUpMinutes = 5;

function setUpStep({action, wanted}: PlatformNeed): string {
  if (!action) return '';
  const inputs = [`${action.name}-version: '${wanted}'`, ...(action.inputs ?? [])];
  return `      - uses: actions/setup-${action.name}@${action.version}
        with:
${inputs.map((input) => `          ${input}\n`).join('')}`;
}

function frameworkStep(suite: Cargo['original']): string {
  const {apt, commands} = frameworksOf(suite);
  const lines = ['sudo apt-get update -q', `sudo apt-get install -qy ${apt.join(' ')}`, ...commands];
  const script = lines.map((line) => `          ${line}\n`).join('');
  return apt.length > 0 ? `      - name: Install the test frameworks\n        run: |\n${script}` : '';
}

const packagesFolder = `\${{ runner.temp }}/cuegrade-packages`;

function requiresStep(suite: Cargo['original']): string {
  const lines = [
    ...systemPackagesOf(suite).map((name) => `command -v ${name} || sudo apt-get install -qy ${name}`),
    ...installCommands(suite),
  ];
  if (lines.length === 0) return '';
  return `      - name: Install what the suite requires
        # Outside the checkout, so that no settings of the student's apply.
        working-directory: \${{ runner.temp }}
        env:
          ${packagesVariable}: ${packagesFolder}
        run: |
${lines.map((line) => `          ${line}\n`).join('')}`;
}

const workflow = ({timeLimitSeconds: seconds, releases, original}: Cargo) => `name: cuegrade

on:
  push:
  pull_request:
  workflow_dispatch:
    inputs:
      submission:
        description: The file, folder or zip to grade
        default: .

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: ${Math.ceil(seconds / 60) + setUpMinutes}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${nodeMajorFor(original)}
          package-manager-cache: false
${needsOf(releases, images.github).map(setUpStep).join('')}      - name: Set up the sandbox
        # Without one, grading goes on and says so, unless there are hidden cases to protect.
        continue-on-error: true
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
${frameworkStep(original)}${requiresStep(original)}      - name: Grade
        env:
${hasPackages(original) ? `          ${packagesVariable}: ${packagesFolder}\n` : ''}          SUBMISSION: \${{ inputs.submission || '.' }}
        run: >-
          node ${home}/cuegrade/dist/cuegrade.cjs autograde github
          --time-limit ${seconds} -- ${home}/suite "$SUBMISSION"
`;

export const github: ExportTarget = {
  audience: 'students',
  timeLimitSeconds: 600,
  home: {folder: home},
  contents: (cargo) => ({
    '.github/workflows/cuegrade.yml': workflow(cargo),
    ...under(home, carried(cargo)),
  }),
  nextSteps: () => "Commit its .github folder at the repository's root. Each push is then graded.",
};
