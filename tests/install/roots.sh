# SPDX-License-Identifier: LGPL-2.1-or-later
# What the checks of this folder share: fresh Debian roots, and running steps in them as a user.
# shellcheck shell=bash

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
# shellcheck source=build-aux/common.sh
source "$here/../../build-aux/common.sh"

declare -A codenames=([12]=bookworm [13]=trixie)

# The folder of all roots, and the Debian release that the functions below act on.
work=
release=

check_release() {
  [[ -n $1 && -v codenames[$1] ]] || fail_usage "unknown release: '$1'; it may be 12 or 13"
}

# Without a folder to keep them in, the roots last as long as the script.
prepare_work() {
  [ "$(id -u)" = 0 ] || fail "run this as root; it makes Debian roots and enters them"
  need_packages roots
  if [ -z "$work" ]; then
    work=$(mktemp -d --tmpdir=/var/tmp)
    trap 'rm -rf --one-file-system "$work"' EXIT
  fi
  mkdir -p "$work"
  work=$(realpath "$work")
}

make_fresh_root() {
  local root=$work/$release/fresh.new

  say "== Making a fresh Debian $release root"
  rm -rf --one-file-system "$root"
  mkdir -p "$root"
  quietly debootstrap --variant=minbase --include=sudo,git "${codenames[$release]}" "$root"
  chroot "$root" useradd --create-home --shell /bin/bash player
  echo 'player ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/player"
  echo 'APT::Get::Assume-Yes "true"; APT::Install-Recommends "false"; quiet "2";' \
    >"$root/etc/apt/apt.conf.d/unattended"
  echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/disposable"
  # A root shares this machine's network, so no package may start its daemon.
  printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin "$root/usr/sbin/policy-rc.d"
  cp /etc/hosts "$root/etc/hosts"
  mv "$root" "${root%.new}"
}

# make_root NAME: unless it is there from an earlier run
make_root() {
  [ -e "$work/$release/fresh" ] || make_fresh_root
  [ -e "$work/$release/$1" ] || cp -a "$work/$release/fresh" "$work/$release/$1"
}

# in_root NAME: runs standard input there as the user, with no variable of this login.
in_root() {
  local root=$work/$release/$1

  cat >"$root/srv/steps"
  # The namespaces take every mount and process with them when the steps end. The shell stays as
  # their first process, because su would leave every daemon that ends as a zombie.
  # shellcheck disable=SC2016
  unshare --mount --pid --fork --kill-child sh -ec '
    mount --bind "$0" "$0"
    mount -t proc proc "$0/proc"
    mount --rbind /dev "$0/dev"
    env -i PATH=/usr/sbin:/usr/bin chroot "$0" \
      su --login player -c "bash -euo pipefail /srv/steps"
    exit
  ' "$root" </dev/null
}

# make_root_with_clone NAME: the last commit is in the user's folder "parlor".
make_root_with_clone() {
  local root=$work/$release/$1

  make_root "$1"
  rm -rf "$root/srv/parlor.git"
  git clone --quiet --bare --no-hardlinks "$source_dir" "$root/srv/parlor.git"
  chroot "$root" chown -R player /srv/parlor.git
  in_root "$1" <<'EOF'
    [ -e parlor ] || git clone --quiet file:///srv/parlor.git
    git -C parlor fetch --quiet origin HEAD
    git -C parlor reset --quiet --hard FETCH_HEAD
EOF
}
