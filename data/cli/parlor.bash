# SPDX-License-Identifier: LGPL-2.1-or-later
# Completion for bash. The program itself knows its commands, tables and legal moves.
# shellcheck shell=bash

_parlor() {
  # shellcheck disable=SC2034 # _init_completion sets them all
  local cur prev words cword offers
  _init_completion -n = || return

  mapfile -t offers < <(parlor complete "${words[@]:1:cword}" 2>/dev/null)
  if [[ ${offers[0]-} == :files ]]; then
    _filedir
    return
  fi

  COMPREPLY=("${offers[@]%%$'\t'*}")
  # Bash replaces only what follows the equals sign of an option.
  if [[ $cur == --*=* && $COMP_WORDBREAKS == *=* ]]; then
    COMPREPLY=("${COMPREPLY[@]#*=}")
  fi
}

complete -F _parlor parlor
