#!/bin/sh
# SPDX-License-Identifier: LGPL-2.1-or-later
# Works on the shipped collections of puzzles. See docs/developer/puzzle-collections.md.
set -eu

if [ $# -lt 2 ]; then
  echo "usage: $0 BUILD-DIRECTORY find|rate|prove|survey|harvest [OPTION...]" >&2
  exit 2
fi
build=$1
command=$2
shift 2
games=$(dirname "$0")

# The plugin's folder, the game's id, and the tool's arguments.
tool() {
  plugin=$1
  game=$2
  shift 2
  "$build/plugins/host/puzzles/tools/puzzle-tool" "$build/plugins/games/$plugin/$plugin.so" \
    "$games/$plugin/puzzles/$game.puzzles" "$@"
}

if [ "$command" != find ]; then
  for file in "$games"/*/puzzles/*.puzzles; do
    tool "$(basename "${file%/puzzles/*}")" "$(basename "$file" .puzzles)" "$command" "$@"
  done
  exit
fi

# Puzzles that are there stay, and count towards the quotas. Short wins have runs of their own,
# which need not look deep. Each run has its own seed, so that no round serves twice.
tool tic-tac-toe tic-tac-toe find --rounds 20000 --obvious 100 win:2-3:100 hold:1-4:100
tool qubic qubic find --seed 1 --work 50000 --slower-wins win:2-2:120 win:3-3:50
tool qubic qubic find --seed 2 --work 100000 --obvious 30 --rounds 12000 \
  win:3-3:110 win:4-4:80 win:5-5:60 win:6-6:40
tool qubic qubic find --seed 3 --slower-wins --obvious 100 win:1-1:40
tool ultimate ultimate find --seed 1 --obvious 30 win:5-6:60 win:7-8:20 hold:1-1:50 hold:2-5:50
tool ultimate ultimate find --seed 2 --obvious 30 win:2-2:130 win:3-3:100 win:4-4:60
tool four-in-a-row four-in-a-row find --seed 1 --work 100000 --obvious 25 \
  win:2-2:900 win:3-3:650 win:4-4:400 win:5-6:400
tool four-in-a-row four-in-a-row find --seed 2 --work 50000 --obvious 50 \
  win:7-9:280 win:10-14:170 hold:1-1:220 hold:2-5:300
tool four-in-a-row four-in-a-row-5x4 find --rounds 5000 win:2-3:60 win:4-8:30 hold:1-5:60
tool four-in-a-row four-in-a-row-6x5 find --rounds 10000 --work 50000 \
  win:2-2:70 win:3-4:70 win:5-9:50 hold:1-5:60
tool four-in-a-row four-in-a-row-8x7 find --rounds 10000 --work 50000 --obvious 25 \
  win:2-2:80 win:3-3:60 win:4-6:60
tool four-in-a-row four-in-a-row-8x7 find --seed 2 --rounds 1000 --work 50000 \
  win:7-12:25 hold:1-5:25
tool tic-tac-toe tic-tac-toe-4x4 find --rounds 20000 --obvious 30 win:2-4:60 hold:1-4:40
tool tic-tac-toe tic-tac-toe-5x5 find --rounds 3000 --obvious 30 win:2-2:60 win:3-4:70 hold:1-4:20

# Whoever has a short win in gomoku can mostly play an idle four first, and so also win later.
# Only weak players leave a win in 1.
seed=0
for game in gomoku omok renju; do
  seed=$((seed + 10))
  set -- gomoku "$game" find --work 300000 --slower-wins
  tool "$@" --seed $((seed + 1)) --players 35 --obvious 100 --rounds 1000 win:1-1:3 defend:1-1:2
  tool "$@" --seed $((seed + 2)) --players 60 --obvious 15 --rounds 1500 \
    win:2-2:35 win:3-3:90 win:4-4:30 defend:2-4:10
  tool "$@" --seed $((seed + 3)) --players 60 --obvious 15 --rounds 400 win:5-6:5
done
