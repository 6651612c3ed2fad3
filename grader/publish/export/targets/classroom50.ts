import {packagesVariable} from '../../../build/toolchain/packages.ts';
import {carried} from '../carried-grader.ts';
import {hasPackages, installCommands, systemPackagesOf} from '../packages.ts';
import type {Cargo, ExportTarget} from '../target.ts';
import {frameworksOf} from '../test-frameworks.ts';
import {images, needsOf, nodeMajorFor} from '../toolchains.ts';

/** Outside the checkout, so that no settings of the student's apply. A failure leaves the submission not graded. */
function installStep(suite: Cargo['original']): string {
  const calls = installCommands(suite).map(
    (each) => `    subprocess.call(${JSON.stringify(each)}, shell=True, cwd=packages)\n`,
  );
  const folder = `    packages = os.environ["${packagesVariable}"] = tempfile.mkdtemp(dir=os.environ.get("RUNNER_TEMP"))\n    os.chmod(packages, 0o755)\n`;
  return calls.length > 0 ? folder + calls.join('') : '';
}

const autograder = ({timeLimitSeconds: seconds, original}: Cargo) => `#!/usr/bin/env python3
"""Starts cuegrade, which grades this checkout and writes result.json and release-body.md."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
${hasPackages(original) ? 'import tempfile\n' : ''}from pathlib import Path


def as_root() -> list[str]:
    """On GitHub's own runners, only root may make a sandbox or run the submission as another user."""
    if os.environ.get("RUNNER_ENVIRONMENT") != "github-hosted" or not shutil.which("sudo"):
        return []
    # Root keeps its cache in its own home, so that nothing of root's is left in the runner's.
    sudo = ["sudo", "-n", "-E", "-H", "env", "-u", "XDG_CACHE_HOME", "PATH=" + os.environ["PATH"]]
    return sudo if subprocess.call([*sudo, "true"]) == 0 else []


def main() -> int:
    node = shutil.which("node")
    if node is None:
        print('cuegrade needs Node. Add "node": "${nodeMajorFor(original)}" to the runtime of the assignment.', file=sys.stderr)
        return 3
${frameworksOf(original)
  .commands.map((each) => `    subprocess.call(${JSON.stringify(each)}, shell=True)\n`)
  .join('')}${installStep(original)}    here = Path(__file__).resolve().parent
    command = [node, str(here / "cuegrade/dist/cuegrade.cjs"), "autograde", "classroom50", str(here / "suite"), "."]
    return subprocess.call([*as_root(), *command, "--time-limit", "${seconds}"])


if __name__ == "__main__":
    sys.exit(main())
`;

function runtime({releases, original}: Cargo): string {
  const newer = needsOf(releases, images.classroom50).map(({action, wanted}) =>
    action ? `"${action.name}": "${wanted}", ` : '',
  );
  const packages = ['bubblewrap', ...frameworksOf(original).apt, ...systemPackagesOf(original)].map(
    (name) => `"${name}"`,
  );
  return `{"node": "${nodeMajorFor(original)}", ${newer.join('')}"apt": [${packages.join(', ')}]}`;
}

export const classroom50: ExportTarget = {
  // The platform serves an autograder's files from a public web site.
  audience: 'students',
  timeLimitSeconds: 600,
  // The job has 15 minutes, its set-up included.
  longestSeconds: 780,
  home: {folder: '.'},
  contents: (cargo) => ({'autograder.py': autograder(cargo), ...Object.fromEntries(carried(cargo))}),
  nextSteps: (cargo) =>
    `Commit it as CLASSROOM/autograders/ASSIGNMENT, and give the assignment the runtime ${runtime(cargo)}.`,
};
