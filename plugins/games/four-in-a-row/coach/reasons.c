/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The coach's words. In each, {0} and {1} are the column and row of the first cell that is marked,
 * and {2} and {3} those of the second. */

#include "reasons.h"

/* clang-format off */
#define WAITING_CLUE PARLOR_MESSAGE ("Look for a threat that cannot be blocked yet.")

const Reason reasons[N_REASONS] = {
  [REASON_WIN] = { "win", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It completes four in a row."),
    .clue = PARLOR_MESSAGE ("Look for a move that wins at once.") },
  [REASON_BLOCK] = { "block", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It blocks the other side’s four at column {0}, row {1}."),
    .clue = PARLOR_MESSAGE ("The other side is about to win. Find the block.") },
  [REASON_ONLY_SAFE_MOVE] = { "only-safe-move", "danger", false,
    PARLOR_MESSAGE ("A disc in any other column would let the other side win at once."),
    .clue = PARLOR_MESSAGE ("Look at what each disc would open above itself.") },
  [REASON_DOUBLE_THREAT] = { "double-threat", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It makes two threats at once, in columns {0} and {2}, and only one can be "
                    "blocked."),
    .clue = PARLOR_MESSAGE ("Look for a move that makes two threats at once.") },
  [REASON_STACKED_THREAT] = { "stacked-threat", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It stacks two threats in column {0}: a block in row {1} opens the win in "
                    "row {3}."),
    .clue = PARLOR_MESSAGE ("Look for two threats, one right above the other.") },
  [REASON_FORCING_THREAT] = { "threat", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It threatens to win at column {0}, row {1}, which forces the answer."),
    .clue = PARLOR_MESSAGE ("Look for a threat that must be blocked at once.") },
  [REASON_STARTERS_ODD_THREAT] = { "odd-threat", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It makes a threat at column {0}, row {1}: an odd row, which usually goes "
                    "to whoever went first."),
    .clue = WAITING_CLUE },
  [REASON_STARTERS_EVEN_THREAT] = { "even-threat", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It makes a threat at column {0}, row {1}: an even row, which on this "
                    "board usually goes to whoever went first."),
    .clue = WAITING_CLUE },
  [REASON_SECONDS_ODD_THREAT] = { "odd-threat", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It makes a threat at column {0}, row {1}: an odd row, which on this board "
                    "usually goes to whoever went second."),
    .clue = WAITING_CLUE },
  [REASON_SECONDS_EVEN_THREAT] = { "even-threat", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It makes a threat at column {0}, row {1}: an even row, which usually goes "
                    "to whoever went second."),
    .clue = WAITING_CLUE },
  [REASON_UNSUITED_ODD_THREAT] = { "odd-threat", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It makes a threat at column {0}, row {1}, though on an odd row, which the "
                    "other side tends to get."),
    .clue = WAITING_CLUE },
  [REASON_UNSUITED_EVEN_THREAT] = { "even-threat", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It makes a threat at column {0}, row {1}, though on an even row, which "
                    "the other side tends to get."),
    .clue = WAITING_CLUE },
  [REASON_STOPS_DOUBLE_THREAT] = { "stops-double-threat", "target", false,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It stops the other side from threatening columns {0} and {2} at once."),
    .clue = PARLOR_MESSAGE ("The other side is about to make two threats at once.") },

  [REASON_MISSED_WIN] = { "missed-win", "target", true,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It passes up a win at column {0}, row {1}.") },
  [REASON_MISSED_BLOCK] = { "missed-block", "danger", true,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It leaves the other side’s win at column {0}, row {1} open.") },
  [REASON_POISONED_COLUMN] = { "poisoned-column", "danger", true,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It lets the other side win right on top, at column {0}, row {1}.") },
  [REASON_ALLOWS_DOUBLE_THREAT] = { "allows-double-threat", "danger", true,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It lets the other side threaten columns {0} and {2} at once.") },
  [REASON_ALLOWS_STACKED_THREAT] = { "allows-stacked-threat", "danger", true,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It lets the other side stack two threats in column {0}.") },
  [REASON_ALLOWS_STARTERS_ODD_THREAT] = { "allows-odd-threat", "danger", true,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It lets the other side play on top and make a threat at column {0}, row "
                    "{1}: an odd row, which suits whoever went first.") },
  [REASON_ALLOWS_STARTERS_EVEN_THREAT] = { "allows-even-threat", "danger", true,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It lets the other side play on top and make a threat at column {0}, row "
                    "{1}: an even row, which suits whoever went first.") },
  [REASON_ALLOWS_SECONDS_ODD_THREAT] = { "allows-odd-threat", "danger", true,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It lets the other side play on top and make a threat at column {0}, row "
                    "{1}: an odd row, which suits whoever went second.") },
  [REASON_ALLOWS_SECONDS_EVEN_THREAT] = { "allows-even-threat", "danger", true,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It lets the other side play on top and make a threat at column {0}, row "
                    "{1}: an even row, which suits whoever went second.") },
  [REASON_SPOILS_THREAT] = { "spoils-threat", "target", true,
    /* Translators: “It” is a move. */
    PARLOR_MESSAGE ("It lets the other side block the waiting threat at column {0}, row {1}.") },

  [SIGHT_PLAYABLE_THREAT] = { "threat", "target", false,
    PARLOR_MESSAGE ("A threat at column {0}, row {1}, which can be played now.") },
  [SIGHT_ODD_THREAT] = { "odd-threat", "target", false,
    PARLOR_MESSAGE ("A threat at column {0}, row {1}, an odd row.") },
  [SIGHT_EVEN_THREAT] = { "even-threat", "target", false,
    PARLOR_MESSAGE ("A threat at column {0}, row {1}, an even row.") },
  [SIGHT_POISONED_COLUMN] = { "poisoned-column", "danger", true,
    PARLOR_MESSAGE ("A disc in column {0} would open a win for the other side.") },

  [LESSON_MISSED_WIN] = { "missed-win", "target", true,
    PARLOR_MESSAGE ("This move misses a win at column {0}, row {1}.") },
  [LESSON_MISSED_BLOCK] = { "missed-block", "target", true,
    PARLOR_MESSAGE ("This move does not block the other side’s four at column {0}, row {1}.") },
  [LESSON_POISONED_COLUMN] = { "poisoned-column", "target", true,
    PARLOR_MESSAGE ("This move lets the other side win right on top, at column {0}, row {1}.") },
  [LESSON_SPOILS_THREAT] = { "spoils-threat", "target", true,
    PARLOR_MESSAGE ("This move wastes a threat: the other side can now block column {0}, row {1}.") },
  [LESSON_ALLOWS_DOUBLE] = { "allows-double-threat", "target", true,
    PARLOR_MESSAGE ("This move lets the other side make two threats at once, in columns {0} "
                    "and {2}.") },
  [LESSON_MISSED_DOUBLE] = { "missed-double-threat", "target", true,
    PARLOR_MESSAGE ("This move misses a win with two threats at once, in columns {0} and {2}.") },
  [LESSON_ALLOWS_LATER_DOUBLE] = { "allows-later-double-threat", "target", true,
    PARLOR_MESSAGE ("This move lets the other side build up to two threats at once, in columns "
                    "{0} and {2}.") },
  [LESSON_MISSED_LATER_DOUBLE] = { "missed-later-double-threat", "target", true,
    PARLOR_MESSAGE ("This move misses a win that builds up to two threats at once, in columns "
                    "{0} and {2}.") },
  [LESSON_ALLOWS_CHAIN_TO_DOUBLE] = { "allows-chain-to-double-threat", "target", true,
    PARLOR_MESSAGE ("This move allows a chain of threats that ends with two at once, in "
                    "columns {0} and {2}.") },
  [LESSON_MISSED_CHAIN_TO_DOUBLE] = { "missed-chain-to-double-threat", "target", true,
    PARLOR_MESSAGE ("This move misses a chain of threats that ends with two at once, in "
                    "columns {0} and {2}.") },
  [LESSON_ALLOWS_STACK] = { "allows-stacked-threat", "target", true,
    PARLOR_MESSAGE ("This move lets the other side win with two threats in column {0}, one above "
                    "the other.") },
  [LESSON_MISSED_STACK] = { "missed-stacked-threat", "target", true,
    PARLOR_MESSAGE ("This move misses a win with two threats in column {0}, one above the other.") },
  [LESSON_ALLOWS_CHAIN_TO_STACK] = { "allows-chain-to-stacked-threat", "target", true,
    PARLOR_MESSAGE ("This move allows a chain of threats that ends with two in column {0}, one "
                    "above the other.") },
  [LESSON_MISSED_CHAIN_TO_STACK] = { "missed-chain-to-stacked-threat", "target", true,
    PARLOR_MESSAGE ("This move misses a chain of threats that ends with two in column {0}, one "
                    "above the other.") },
  [LESSON_ALLOWS_WAITING_WIN] = { "allows-waiting-win", "target", true,
    PARLOR_MESSAGE ("This move loses in the end: once the safe columns run out, the other side "
                    "wins at column {0}, row {1}.") },
  [LESSON_MISSED_WAITING_WIN] = { "missed-waiting-win", "target", true,
    PARLOR_MESSAGE ("This move misses a slow win, at column {0}, row {1} once the safe columns "
                    "run out.") },
};
/* clang-format on */
