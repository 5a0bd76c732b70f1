/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The coach's words. */

#include "reasons.h"

const Reason reasons[N_REASONS] = {
  [REASON_WIN] = { "win", "target", false,
                   /* Translators: “It” is a move. */
                   PARLOR_MESSAGE ("It completes four in a row.") },
  [REASON_BLOCK] = { "block", "target", false,
                     /* Translators: “It” is a move. {0} is a cell, such as d3. */
                     PARLOR_MESSAGE ("It blocks the other side’s four at {0}.") },
  [REASON_ONLY_SAFE_MOVE] = { "only-safe-move", "danger", false,
                              PARLOR_MESSAGE ("Every other open column is poisoned: it would let "
                                              "the other side win at once.") },
  [REASON_DOUBLE_THREAT] = { "double-threat", "target", false,
                             /* Translators: “It” is a move. {0} and {1} are cells, such as d3. */
                             PARLOR_MESSAGE ("It makes a double threat: {0} and {1} both win, and "
                                             "only one can be blocked.") },
  [REASON_STACKED_THREAT] = { "stacked-threat", "target", false,
                              /* Translators: “It” is a move. {0} and {1} are cells, such as d3. */
                              PARLOR_MESSAGE ("It makes a stacked threat: a block at {0} opens the "
                                              "win at {1}.") },
  [REASON_FORCING_THREAT] = { "threat", "target", false,
                              /* Translators: “It” is a move. {0} is a cell, such as d3. */
                              PARLOR_MESSAGE (
                                  "It threatens to win at {0}, which forces the answer.") },
  [REASON_STARTERS_ODD_THREAT] = { "odd-threat", "target", false,
                                   /* Translators: “It” is a move. {0} is a cell, such as d3. */
                                   PARLOR_MESSAGE ("It makes a threat at {0}, on an odd row. The "
                                                   "side that started tends to get those.") },
  [REASON_UNSUITED_EVEN_THREAT] = { "even-threat", "target", false,
                                    /* Translators: “It” is a move. {0} is a cell, such as d3. */
                                    PARLOR_MESSAGE ("It makes a threat at {0}, though on an even "
                                                    "row, which the other side tends to get.") },
  [REASON_UNSUITED_ODD_THREAT] = { "odd-threat", "target", false,
                                   /* Translators: “It” is a move. {0} is a cell, such as d3. */
                                   PARLOR_MESSAGE (
                                       "It makes a threat at {0}, though on an odd row, "
                                       "which the other side tends to get.") },
  [REASON_STARTERS_EVEN_THREAT] = { "even-threat", "target", false,
                                    /* Translators: “It” is a move. {0} is a cell, such as d3. */
                                    PARLOR_MESSAGE (
                                        "It makes a threat at {0}, on an even row. On this board, "
                                        "the side that started tends to get those.") },
  [REASON_SECONDS_ODD_THREAT] = { "odd-threat", "target", false,
                                  /* Translators: “It” is a move. {0} is a cell, such as d3. */
                                  PARLOR_MESSAGE (
                                      "It makes a threat at {0}, on an odd row. On this board, the "
                                      "side that moved second tends to get those.") },
  [REASON_SECONDS_EVEN_THREAT] = { "even-threat", "target", false,
                                   /* Translators: “It” is a move. {0} is a cell, such as d3. */
                                   PARLOR_MESSAGE ("It makes a threat at {0}, on an even row. The "
                                                   "side that moved second tends to get those.") },
  [REASON_STOPS_DOUBLE_THREAT] = { "stops-double-threat", "target", false,
                                   /* Translators: “It” is a move. {0} and {1} are cells, such as
                                      d3. */
                                   PARLOR_MESSAGE ("It prevents the other side’s double threat at "
                                                   "{0} and {1}.") },
  [REASON_OPEN_LINES] = { "open-lines", "target", false,
                          /* Translators: “It” is the disc just played. */
                          PARLOR_PLURAL ("It lies on {n} line of four that is still open.",
                                         "It lies on {n} lines of four that are still open.") },

  [REASON_MISSED_WIN] = { "missed-win", "target", true,
                          /* Translators: “It” is a move. {0} is a cell, such as d3. */
                          PARLOR_MESSAGE ("It passes up a win at {0}.") },
  [REASON_MISSED_BLOCK] = { "missed-block", "danger", true,
                            /* Translators: “It” is a move. {0} is a cell, such as d3. */
                            PARLOR_MESSAGE ("It leaves the other side’s win at {0} open.") },
  [REASON_POISONED_COLUMN] = { "poisoned-column", "danger", true,
                               /* Translators: {0} is a cell, such as d3. */
                               PARLOR_MESSAGE ("The column is poisoned: the disc opens {0}, where "
                                               "the other side wins.") },
  [REASON_ALLOWS_DOUBLE_THREAT] = { "allows-double-threat", "danger", true,
                                    /* Translators: “It” is a move. {0} and {1} are cells, such as
                                       d3. */
                                    PARLOR_MESSAGE ("It lets the other side make a double threat "
                                                    "at {0} and {1}.") },
  [REASON_ALLOWS_STACKED_THREAT] = { "allows-stacked-threat", "danger", true,
                                     /* Translators: “It” is a move. {0} and {1} are cells, such as
                                        d3. */
                                     PARLOR_MESSAGE ("It lets the other side make a stacked threat "
                                                     "at {0} and {1}.") },
  [REASON_ALLOWS_STARTERS_ODD_THREAT] = { "allows-odd-threat", "danger", true,
                                          /* Translators: “It” is a move. {0} is a cell, such as d3.
                                           */
                                          PARLOR_MESSAGE (
                                              "Playing on top of it, the side that started "
                                              "makes a threat at {0}, on an odd row.") },
  [REASON_ALLOWS_SECONDS_EVEN_THREAT] = { "allows-even-threat", "danger", true,
                                          /* Translators: “It” is a move. {0} is a cell, such as d3.
                                           */
                                          PARLOR_MESSAGE ("Playing on top of it, the side that "
                                                          "moved second makes a "
                                                          "threat at {0}, on an even row.") },
  [REASON_ALLOWS_STARTERS_EVEN_THREAT] = { "allows-even-threat", "danger", true,
                                           /* Translators: “It” is a move. {0} is a cell, such as
                                              d3. */
                                           PARLOR_MESSAGE (
                                               "Playing on top of it, the side that started makes "
                                               "a threat at {0}, on an even row.") },
  [REASON_ALLOWS_SECONDS_ODD_THREAT] = { "allows-odd-threat", "danger", true,
                                         /* Translators: “It” is a move. {0} is a cell, such as d3.
                                          */
                                         PARLOR_MESSAGE (
                                             "Playing on top of it, the side that moved second "
                                             "makes a threat at {0}, on an odd row.") },
  [REASON_SPOILS_THREAT] = { "spoils-threat", "target", true,
                             /* Translators: “It” is a move. {0} is a cell, such as d3. */
                             PARLOR_MESSAGE (
                                 "It lets the other side block the waiting threat at {0}.") },

  [SIGHT_PLAYABLE_THREAT] = { "threat", "target", false,
                              /* Translators: {0} is a cell, such as d3. */
                              PARLOR_MESSAGE ("A threat at {0}, which can be played now.") },
  [SIGHT_ODD_THREAT] = { "odd-threat", "target", false,
                         /* Translators: {0} is a cell, such as d3. */
                         PARLOR_MESSAGE ("A threat at {0}, on an odd row.") },
  [SIGHT_EVEN_THREAT] = { "even-threat", "target", false,
                          /* Translators: {0} is a cell, such as d3. */
                          PARLOR_MESSAGE ("A threat at {0}, on an even row.") },
  [SIGHT_POISONED_COLUMN] = { "poisoned-column", "danger", true,
                              /* Translators: {0} is a cell, such as d3. */
                              PARLOR_MESSAGE (
                                  "A disc at {0} would open a win for the other side.") },
};
