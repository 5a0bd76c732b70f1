#!/bin/bash
# SPDX-License-Identifier: LGPL-2.1-or-later
# Trains the network from nothing, and leaves it in FOLDER/weights.bin.
set -euo pipefail

if [ $# -ne 2 ]; then
  echo "Usage: $0 TRAINER FOLDER" >&2
  exit 2
fi
trainer=$1
folder=$2
mkdir -p "$folder"

weights=()
samples=()

# generation WORK RULES:COUNT,... WINDOW FIT_OPTION...
# Plays with the last weights, and fits them to the samples of the last WINDOW generations.
generation() {
  local work=$1 shares=$2 window=$3 number=$((${#samples[@]} + 1)) share
  shift 3

  echo "generation $number" >&2
  samples=("$folder/$number.samples" "${samples[@]}")
  for share in ${shares//,/ }; do
    "$trainer" play "${weights[@]}" --seed "$number" --work "$work" \
      --rules "${share%:*}" --count "${share#*:}"
  done > "${samples[0]}"
  "$trainer" fit "${weights[@]}" --seed "$number" "$@" "${samples[@]:0:window}" \
    > "$folder/$number.weights"
  weights=(--weights "$folder/$number.weights")
}

# At first only the end of a round tells anything, so hindsight is all.
for _ in {1..8}; do
  generation 400 gomoku:50000 2 --epochs 2 --rate 0.005 --hindsight 1
done

for _ in {1..3}; do
  generation 1500 gomoku:80000,renju:40000 2 --epochs 2 --rate 0.004 --hindsight 0.8
done

# From here on, what helps is more samples to fit.
generation 2000 gomoku:150000,renju:80000,omok:30000 4 --epochs 4 --rate 0.004 --hindsight 0.7
generation 2000 gomoku:170000,renju:120000,omok:30000 3 --epochs 3 --rate 0.003 --hindsight 0.7
generation 2000 gomoku:150000,renju:100000 4 --epochs 5 --rate 0.003 --hindsight 0.7

cp "${weights[1]}" "$folder/weights.bin"
