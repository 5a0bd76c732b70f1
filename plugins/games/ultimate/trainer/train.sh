#!/bin/bash
# SPDX-License-Identifier: LGPL-2.1-or-later
# Trains the network from nothing, and leaves it in FOLDER/weights.inc. With DIVISOR, each
# generation has that many times fewer samples.
set -euo pipefail

if [[ $# -lt 2 || $# -gt 3 || ! ${3-1} =~ ^[1-9][0-9]{0,4}$ ]]; then
  echo "Usage: $0 TRAINER FOLDER [DIVISOR, from 1 to 99999]" >&2
  exit 2
fi
trainer=$1
folder=$2
divisor=${3-1}
mkdir -p "$folder"

weights=()
samples=()

# generation WINDOW EPOCHS SAMPLES PLAY_OPTION...
# Plays with the last weights, and fits them to the samples of the last WINDOW generations.
generation() {
  local window=$1 epochs=$2 count=$(($3 / divisor)) number=$((${#samples[@]} + 1))
  shift 3

  echo "generation $number" >&2
  samples=("$folder/$number.samples" "${samples[@]}")
  "$trainer" play "${weights[@]}" --seed "$number" --samples "$count" "$@" > "${samples[0]}"
  "$trainer" fit "${weights[@]}" --seed "$number" --epochs "$epochs" "${samples[@]:0:window}" \
    > "$folder/$number.weights"
  weights=(--weights "$folder/$number.weights")
}

# Many quick generations with much hindsight carry what decides a round back to its opening.
for _ in {1..10}; do
  generation 2 4 500000 --work 300 --hindsight 0.92
done

# With that learned, less hindsight means less noise.
generation 1 5 2500000 --work 700 --hindsight 0.85
generation 2 12 2500000 --work 1000 --hindsight 0.8

# From here on, what helps is more samples to fit. A fifth set shows no clear gain.
generation 3 12 3000000 --work 1000 --hindsight 0.8
generation 4 12 3000000 --work 1000 --hindsight 0.8

cp "${weights[1]}" "$folder/weights.inc"
