/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The help of Qubic. A test holds each diagram against what its page says. */

#include "help.h"

const ParlorPage help_pages[N_HELP_PAGES] = {
  {
      "rules",
      PARLOR_MESSAGE ("Four in a line, in a cube"),
      PARLOR_MESSAGE ("The four layers lie on top of one another and form a cube. Two players take "
                      "turns to mark any empty cell, and the first to have four in a straight line "
                      "wins. A full cube without such a line is a draw.\n\n"
                      "A cell is named by its layer, its column and its row. The winning line here "
                      "runs from 1a1 through 2b2 and 3c3 to 4d4."),
      "1a1 1d4 2b2 2d1 3c3 3a2 4d4",
  },
  {
      "rules",
      PARLOR_MESSAGE ("Lines through the layers"),
      PARLOR_MESSAGE ("There are 76 lines. Each layer holds ten: its rows, its columns and its two "
                      "diagonals. The other 36 have one cell in each layer.\n\n"
                      "From layer to layer, such a line either keeps its place or takes the same "
                      "step each time. The diagram points out one of each kind."),
      "",
      "1b1 2b1 3b1 4b1 1a4 2b4 3c4 4d4",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("The sixteen rich cells"),
      PARLOR_MESSAGE ("The eight corners of the cube and its eight inner cells each lie on seven "
                      "lines. Every other cell lies on only four, so start with these."),
      "",
      "1a1 1d1 1a4 1d4 2b2 2c2 2b3 2c3 3b2 3c2 3b3 3c3 4a1 4d1 4a4 4d4",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Threats and forks"),
      PARLOR_MESSAGE (
          "Three of your pieces in a line whose fourth cell is empty are a threat, which the other "
          "side must block at once.\n\n"
          "Where two open lines with two of your pieces each cross in an empty cell, that cell "
          "makes a fork: two threats, of which only one can be blocked. Here 1d1 is a fork."),
      "1a1 2a2 1b1 3b4 1d2 4c2 1d3 2c1",
      "1d1",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Chains of threats"),
      PARLOR_MESSAGE ("A threat leaves the other side no choice, and gives you one more piece to "
                      "build on. Most rounds are won by a chain of threats that ends in a fork.\n\n"
                      "Three corners of an otherwise empty layer are enough. Here the threats 1b1, "
                      "1a3, 1b3 and 1c3 lead to a fork at 1b2."),
      "1a1 2a2 1d1 3b4 1a4 4c2",
      "1b1 1a3 1b3 1c3 1b2",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Keep your threats in hand"),
      PARLOR_MESSAGE ("A threat that leads to no fork uses up a line, and hands the other side a "
                      "piece. Keep your pairs until you can see a chain to its end.\n\n"
                      "To defend, watch every flat slice of the cube: the layers, and the upright "
                      "and slanted slices too. Once the other side has three pieces in a slice "
                      "where you have none, look for its chain."),
  },
  {
      "questions",
      PARLOR_MESSAGE ("Who wins with perfect play?"),
      PARLOR_MESSAGE ("The side that starts, as Oren Patashnik proved in 1980. Parlor carries a "
                      "proof of its own, which opens on one of the sixteen rich cells."),
  },
  {
      "questions",
      PARLOR_MESSAGE ("Can the hard level be beaten?"),
      PARLOR_MESSAGE ("Only when you start. It sees every chain of threats, so you must build a "
                      "position in which it cannot stop them all. Hints show the way if you follow "
                      "them from the first move."),
  },
};
