/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "reasons.h"

/* clang-format off */
const Reason reason_win = { "win", "target", false,
  PARLOR_MESSAGE ("It completes five in a line."),
  .clue = PARLOR_MESSAGE ("Look for a move that wins at once.") };
const Reason reason_missed_win = { "missed-win", "target", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It passes up a win at {0}.") };
const Reason reason_allows_win = { "allows-win", "danger", true,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It lets the other side win at {0}.") };
const Reason reason_block = { "block", "target", false,
  /* Translators: {0} is a cell, such as b2. */
  PARLOR_MESSAGE ("It blocks the other side’s line at {0}."),
  .clue = PARLOR_MESSAGE ("The other side is about to win. Find the block.") };
const Reason reason_open_four = { "open-four", "target", false,
  /* Translators: the blanks are cells, such as h8. */
  PARLOR_MESSAGE ("It threatens five at both {0} and {1}, and only one can be blocked."),
  .clue = PARLOR_MESSAGE ("Look for a four that cannot be blocked.") };
const Reason reason_forbidden_block = { "forbidden-block", "target", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("It threatens five at {0}, where the other side may not play."),
  .clue = PARLOR_MESSAGE ("Look for a four that cannot be blocked.") };
const Reason reason_four = { "four", "target", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("It makes a four, which forces the answer at {0}."),
  .clue = PARLOR_MESSAGE ("Look for a move that makes a four.") };
const Reason reason_chain = { "chain", "target", false,
  PARLOR_MESSAGE ("It starts a chain of fours that wins."),
  .clue = PARLOR_MESSAGE ("Look for a chain of fours.") };
const Reason reason_missed_chain = { "missed-chain", "target", true,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("It passes up a winning chain of fours that starts at {0}.") };
const Reason reason_allows_chain = { "allows-chain", "danger", true,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("It lets the other side win by a chain of fours that starts at {0}.") };
const Reason reason_stops_chain = { "stops-chain", "target", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("It breaks the other side’s chain of fours that would start at {0}."),
  .clue = PARLOR_MESSAGE ("The other side threatens a chain of fours.") };
const Reason reason_missed_open_four = { "missed-open-four", "target", true,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("It passes up a four at {0} that could not be blocked.") };
const Reason reason_allows_open_four = { "allows-open-four", "danger", true,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("It lets the other side make a four at {0} that cannot be blocked.") };
const Reason reason_stops_open_four = { "stops-open-four", "target", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("It stops the other side from making a four at {0} that could not be blocked."),
  .clue = PARLOR_MESSAGE ("The other side is about to make a four that cannot be blocked.") };
const Reason reason_double_three = { "double-three", "target", false,
  PARLOR_MESSAGE ("It makes two open threes at once."),
  .clue = PARLOR_MESSAGE ("Look for a move that makes two threats at once.") };
const Reason reason_open_three = { "open-three", "target", false,
  PARLOR_MESSAGE ("It makes an open three, which must be answered."),
  .clue = PARLOR_MESSAGE ("Look for a move that makes an open three.") };
const Reason reason_threatens_chain = { "threatens-chain", "target", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("It threatens to win by fours, starting at {0}."),
  .clue = PARLOR_MESSAGE ("Look for a quiet move that prepares a chain of fours.") };
const Reason reason_open_two = { "open-two", "target", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("It prepares an open three at {0}."),
  .clue = PARLOR_MESSAGE ("Look for an open line to build on.") };
const Reason reason_spoils_two = { "spoils-two", "target", false,
  PARLOR_MESSAGE ("It takes a point on which the other side could have made an open three."),
  .clue = PARLOR_MESSAGE ("Look for a line that the other side is building on.") };
const Reason sign_five = { "four", "target", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("A stone at {0} would make five."), "!" };
const Reason sign_open_three = { "open-three", "line", false,
  /* Translators: the blanks are cells, such as h8. */
  PARLOR_MESSAGE ("The stones at {0}, {1} and {2} are an open three.") };
const Reason sign_open_four = { "open-four", "target", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("A stone at {0} would make a four that cannot be blocked."), "4" };
const Reason sign_chain = { "chain", "target", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("A winning chain of fours would start at {0}.") };
const Reason sign_double_three = { "forbidden-double-three", "danger", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("{0} is forbidden: it would make two open threes.") };
const Reason sign_double_four = { "forbidden-double-four", "danger", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("{0} is forbidden: it would make two fours.") };
const Reason sign_overline = { "forbidden-overline", "danger", false,
  /* Translators: {0} is a cell, such as h8. */
  PARLOR_MESSAGE ("{0} is forbidden: it would make a line of six or more.") };
/* clang-format on */
