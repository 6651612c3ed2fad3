import {aptScript} from '../apt-script.ts';
import {carried, nodeMajor} from '../carried-grader.ts';
import {packageScript, packagesSetting} from '../packages.ts';
import type {Cargo, ExportTarget} from '../target.ts';
import {frameworkScript} from '../test-frameworks.ts';
import {needsOf} from '../toolchains.ts';

const home = `\${CUEGRADE_ROOT:-/opt/cuegrade}`;

const setup = ({releases, original}: Cargo) => `#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image. To add a package, list it under the suite's "requires".
set -euo pipefail
# Programs run as other users, who must be able to read what is installed.
umask 022
home=${home}

${aptScript(needsOf(releases))}${frameworkScript(original)}

# Ubuntu's own Node may be too old, so this fetches the version that made the export.
recent='const [major, minor] = process.versions.node.split(".").map(Number); process.exit(major * 100 + minor >= ${Math.max(2015, nodeMajor * 100)} ? 0 : 1)'
if ! node -e "$recent" 2>/dev/null; then
  case $(uname -m) in
    aarch64) processor=arm64 ;;
    *) processor=x64 ;;
  esac
  release=https://nodejs.org/dist/${process.version}
  archive=node-${process.version}-linux-$processor.tar.gz
  folder=$home/node
  mkdir -p "$folder"
  cd "$folder"
  curl -fsSL --retry 3 -o "$archive" "$release/$archive"
  curl -fsSL --retry 3 -o SHASUMS256.txt "$release/SHASUMS256.txt"
  sha256sum --check --ignore-missing SHASUMS256.txt
  tar -xzf "$archive" --strip-components=1 --no-same-owner
  rm "$archive"
fi
${packageScript(original)}`;

const runAutograder = ({timeLimitSeconds: seconds, original}: Cargo) => `#!/usr/bin/env bash
set -euo pipefail
root=\${CUEGRADE_ROOT:-/autograder}
home=${home}
export PATH=$home/bin:$home/node/bin:$PATH
${packagesSetting(original, '$home')}exec node "$root/source/cuegrade/dist/cuegrade.cjs" autograde gradescope \\
  "$root/source/suite" "$root/submission" --out "$root/results" --time-limit ${seconds}
`;

export const gradescope: ExportTarget = {
  audience: 'staff',
  timeLimitSeconds: 600,
  longestSeconds: 2400,
  home: 'zip',
  contents: (cargo) => ({
    'setup.sh': setup(cargo),
    run_autograder: runAutograder(cargo),
    ...Object.fromEntries(carried(cargo)),
  }),
  nextSteps: ({timeLimitSeconds}) =>
    `Upload it as the assignment's autograder, with a timeout of at least ${Math.ceil(timeLimitSeconds / 60)} min.`,
};
