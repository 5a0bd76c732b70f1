# SPDX-License-Identifier: LGPL-2.1-or-later
# What the scripts of this folder share: messages, dependencies, the bus and setting up a build.
# shellcheck shell=bash

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# The distribution's Python is the one that has its modules.
python=/usr/bin/python3

say() {
  printf '%s\n' "$*" >&2
}

fail() {
  say "${0##*/}: $*"
  exit 1
}

fail_usage() {
  say "${0##*/}: $*"
  say "Try '$0 --help'."
  exit 2
}

has_command() {
  command -v "$1" >/dev/null
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif has_command sudo; then
    sudo "$@"
  else
    fail "there is no sudo; run this as root, then try again: $*"
  fi
}

# is_present PACKAGE KIND NAME, as in packages.txt
is_present() {
  local choices
  IFS='|' read -ra choices <<<"$1"
  case $2 in
    command) has_command "$3" ;;
    library) pkg-config --exists "$3" ;;
    python) "$python" -c "import importlib.util as u; exit(not u.find_spec('$3'))" ;;
    package)
      ! has_command dpkg-query ||
        [[ $(dpkg-query -Wf ' ${db:Status-Status} ' "${choices[@]}") == *" installed "* ]]
      ;;
  esac 2>/dev/null
}

# Of packages joined by |, prints the first that this release has.
choose_package() {
  local choices choice
  IFS='|' read -ra choices <<<"$1"
  for choice in "${choices[@]}"; do
    if [ "$choice" = "${choices[-1]}" ] || [ -n "$(apt-cache madison "$choice")" ]; then
      echo "$choice"
      return
    fi
  done
}

# Installs what is missing from the named groups of packages.txt.
need_packages() {
  local group package kind name
  local packages=() descriptions=()

  while read -r group package kind name; do
    if [[ " $* " == *" $group "* ]] && ! is_present "$package" "$kind" "$name"; then
      packages+=("$package")
      descriptions+=("$kind ${name:-$package} (on Debian: $package)")
    fi
  done < <(grep '^[a-z]' "$source_dir/build-aux/packages.txt")
  [ ${#packages[@]} -gt 0 ] || return 0

  if ! has_command apt-get; then
    say "These are missing:"
    printf '  %s\n' "${descriptions[@]}" >&2
    fail "install them with your package manager, then try again"
  fi

  say "Installing missing packages with apt-get: ${packages[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  as_root apt-get update -qq || say "Going on with the package lists at hand."
  mapfile -t packages < <(for package in "${packages[@]}"; do choose_package "$package"; done)
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}"
}

# call_bus METHOD [SIGNATURE ARGUMENT...]: a call to the session bus itself, which may be absent
call_bus() {
  busctl --user call org.freedesktop.DBus /org/freedesktop/DBus org.freedesktop.DBus "$@" \
    2>/dev/null
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    say "$output"
    return 1
  }
}

# set_up_build DIRECTORY MESON-OPTION...
set_up_build() {
  local directory=$1
  shift
  [ ! -e "$directory/build.ninja" ] || set -- --reconfigure "$@"
  quietly meson setup "$@" "$directory" "$source_dir"
}
