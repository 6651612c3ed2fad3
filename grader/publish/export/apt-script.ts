import {choicesFor, type PlatformNeed} from './toolchains.ts';

const functions = `add_packages() { apt-get install -y --no-install-recommends "$@"; }

# Each of these reads the variables that are set before the call to provide.
link_first() {
  local release found
  for release in "$@"; do
    # shellcheck disable=SC2086 # The program may be a pattern.
    found=$(type -P \${program//@/$release}) || continue
    ln -sf "\${found%%$'\\n'*}" "$home/bin/$command"
    return 0
  done
  return 1
}
install_first() {
  local release known
  known=$(apt-cache pkgnames)
  for release in "$@"; do
    grep -qFx -- "\${package//@/$release}" <<<"$known" || continue
    add_packages "\${package//@/$release}" && link_first "$release" && return 0
  done
  return 1
}
provide() {
  link_first "\${enough[@]}" && return 0
  if [[ $archive ]]; then
    { add_packages software-properties-common gpg-agent && add-apt-repository -y "$archive"; } ||
      echo "Warning: $archive could not be added." >&2
  fi
  install_first "\${enough[@]}" && return 0
  if ! install_first "\${older[@]}"; then
    echo "No recent $command can be installed on this image. Choose Ubuntu 22.04 or later." >&2
    return 1
  fi
  echo "Warning: this image has no $command as new as the author's, \${enough[0]}. Newer features will fail." >&2
}`;

function provide(need: PlatformNeed): string {
  const {command, program, package: name, archive = ''} = need.apt;
  const {enough, older} = choicesFor(need);
  return `command=${command} package=${name} program='${program}' archive='${archive}'
enough=(${enough.join(' ')}) older=(${older.join(' ')})
provide`;
}

/**
 * Bash for a Debian or Ubuntu image, which links each toolchain into `$home/bin`.
 * The system's own commands stay as they are, since the platform's harness runs on its Python.
 */
export function aptScript(needs: readonly PlatformNeed[]): string {
  return `if ! command -v apt-get >/dev/null; then
  echo 'This script needs apt-get. Choose an Ubuntu base image, 22.04 or later.' >&2
  exit 1
fi
export DEBIAN_FRONTEND=noninteractive
${functions}

mkdir -p "$home/bin"
apt-get update
add_packages ca-certificates curl build-essential bubblewrap util-linux locales tzdata
# Programs ask for this locale by name, and images come without it.
localedef -i en_US -f UTF-8 en_US.UTF-8

${needs.map(provide).join('\n\n')}`;
}
