#!/bin/sh
# SPDX-License-Identifier: LGPL-2.1-or-later
# Plays a table with nothing but the shell and busctl.

set -eu

usage="Usage: $0 [GAME/LEVEL]
Plays the round at a table, such as tic-tac-toe/easy, or at the current one.
It reads one move a line. If the last round is over, it starts the next."

bus=org.parlor.Games1

# busctl prints a value after its type, as in: as 2 "a1" "b2". This prints the words, one a line.
words() {
  read -r type values || return
  [ "$type" != as ] || values=${values#"${values%% *}"}
  for value in $values; do
    value=${value#\"}
    echo "${value%\"}"
  done
}

get() {
  busctl --user get-property $bus "$table" $bus.Table "$1" | words
}

call() {
  busctl --user -- call $bus "$table" $bus.Table "$@" >/dev/null
}

case ${1-} in
  -h | --help) echo "$usage" && exit ;;
  -*) echo "$usage" >&2 && exit 2 ;;
  "") table=$(busctl --user get-property $bus /org/parlor/Games1 $bus.Manager Current | words) ;;
  *) table=/org/parlor/Games1/$1 ;;
esac

# In an object's path, hyphens are underscores.
while [ "${table#*-}" != "$table" ]; do
  table=${table%%-*}_${table#*-}
done

# Nobody is to move once a round is over, or a puzzle, which may end sooner than its round.
player=$(get ToMove)
[ "$player" != 0 ] || call NewRound

while [ "$(get ToMove)" != 0 ]; do
  revision=$(get Revision)
  get Board
  printf 'Player %s, your move: ' "$(get ToMove)"
  read -r move || [ -n "$move" ] || { echo && exit; }

  # With the revision, the move is refused if the board has changed since it was shown. busctl
  # prints the reason for any refusal, and then we ask again.
  call PlayAt ts "$revision" "$move" || true
  echo
done

get Board
get State
