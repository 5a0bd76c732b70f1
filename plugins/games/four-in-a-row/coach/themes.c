/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "themes.h"

const ParlorPuzzleTheme puzzle_themes[N_PUZZLE_THEMES] = {
  { "double-threat", PARLOR_MESSAGE_IN ("puzzle theme", "Double threats"),
    "allows-double-threat missed-double-threat "
    "allows-later-double-threat missed-later-double-threat "
    "allows-chain-to-double-threat missed-chain-to-double-threat" },
  { "stacked-threat", PARLOR_MESSAGE_IN ("puzzle theme", "Stacked threats"),
    "allows-stacked-threat missed-stacked-threat "
    "allows-chain-to-stacked-threat missed-chain-to-stacked-threat" },
  { "chain", PARLOR_MESSAGE_IN ("puzzle theme", "Chains of threats"),
    "allows-chain-to-double-threat missed-chain-to-double-threat "
    "allows-chain-to-stacked-threat missed-chain-to-stacked-threat" },
  { "odd-even", PARLOR_MESSAGE_IN ("puzzle theme", "Odd and even rows"),
    "allows-waiting-win missed-waiting-win" },
  { "poisoned-column", PARLOR_MESSAGE_IN ("puzzle theme", "Poisoned columns"), "poisoned-column" },
  { "block", PARLOR_MESSAGE_IN ("puzzle theme", "Block first"), "missed-block", "block" },
};
