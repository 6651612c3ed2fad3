import {isOlder} from '../../../languages/requirements.ts';
import {aptScript} from '../apt-script.ts';
import {carried} from '../carried-grader.ts';
import {packageScript, packagesSetting} from '../packages.ts';
import type {Cargo, ExportTarget} from '../target.ts';
import {frameworkScript} from '../test-frameworks.ts';
import {needsOf, newerNodeFor, nodeMajorFor} from '../toolchains.ts';

const home = `\${CUEGRADE_ROOT:-/opt/cuegrade}`;

function nodeScript(suite: Cargo['original']): string {
  const [major, newer] = [nodeMajorFor(suite), newerNodeFor(suite)];
  const least = ['20.15', String(major), suite.requires?.node ?? ''].reduce((one, other) =>
    isOlder(one, other) ? other : one,
  );
  return `# Ubuntu's own Node may be too old, so this fetches the version that made the export, or that the suite requires.
recent='process.exit(process.versions.node.localeCompare("${least}", "en", {numeric: true}) >= 0 ? 0 : 1)'
if ! node -e "$recent" 2>/dev/null; then
  case $(uname -m) in
    aarch64) processor=arm64 ;;
    *) processor=x64 ;;
  esac
  release=https://nodejs.org/dist/${newer ? `latest-v${major}.x` : process.version}
  folder=$home/node
  mkdir -p "$folder"
  cd "$folder"
  curl -fsSL --retry 3 -o SHASUMS256.txt "$release/SHASUMS256.txt"
  archive=$(grep -om1 "node-v[0-9.]*-linux-$processor.tar.gz" SHASUMS256.txt)
  curl -fsSL --retry 3 -o "$archive" "$release/$archive"
  sha256sum --check --ignore-missing SHASUMS256.txt
  tar -xzf "$archive" --strip-components=1 --no-same-owner
  rm "$archive"
fi`;
}

const setup = ({releases, original}: Cargo) => `#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image. To add a package, list it under the suite's "requires".
set -euo pipefail
# Programs run as other users, who must be able to read what is installed.
umask 022
home=${home}

${aptScript(needsOf(releases))}${frameworkScript(original)}

${nodeScript(original)}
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
