/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The help of 4 by 4 and 5 by 5. Each page has a test of its statements, and a page without one
 * fails. */

#include "help.h"

#define RULES_TITLE PARLOR_MESSAGE ("Four in a line")
#define RULES                                                                                      \
  PARLOR_MESSAGE ("Two players take turns to mark an empty cell. The first to have four side by "  \
                  "side in a row, a column or a diagonal wins. A full board without such a line "  \
                  "is a draw.")
#define TACTICS_TITLE PARLOR_MESSAGE ("Win, block, fork")
#define TACTICS                                                                                    \
  PARLOR_MESSAGE ("Three of your pieces in a line whose fourth cell is empty are a threat. If "    \
                  "you have one, complete it. If not, and the other side has one, block it.\n\n"   \
                  "Otherwise look for a fork: a move that makes two threats at once. Only one "    \
                  "can be blocked, so the other wins.")

const ParlorPage help_pages_4x4[N_HELP_PAGES_4X4] = {
  { "rules", RULES_TITLE, RULES, "b2 b3 c3 c2 a1 a4 d4" },
  {
      "rules",
      PARLOR_MESSAGE ("Centre, corners and edges"),
      PARLOR_MESSAGE ("There are ten lines. Each corner and each of the four centre cells lies on "
                      "three of them, and each edge on two. The diagram points out the edges.\n\n"
                      "A cell is named by its column and its row: a1 is at the bottom left, and "
                      "d4 at the top right."),
      "",
      "b1 c1 a2 d2 a3 d3 b4 c4",
  },
  { "strategy", TACTICS_TITLE, TACTICS, "a1 d4 b1 a4 c2 b3 c3 b2 c1", "d1 c4" },
  {
      "strategy",
      PARLOR_MESSAGE ("Pairs that cross"),
      PARLOR_MESSAGE ("Two of your pieces in a line whose other cells are empty are a pair. A "
                      "fork can only be made where two pairs cross in an empty cell.\n\n"
                      "Here the starter’s pairs cross at c1. The other side must close one of the "
                      "two lines or make a threat, for every other move loses."),
      "a1 d4 b1 a4 c2 b3 c3",
      "c1",
  },
  {
      "questions",
      PARLOR_MESSAGE ("Who wins with perfect play?"),
      PARLOR_MESSAGE ("Nobody, and the draw is easy to hold: none of the first five moves of a "
                      "round can lose it, wherever they are played."),
  },
  {
      "questions",
      PARLOR_MESSAGE ("Can the normal level be beaten?"),
      PARLOR_MESSAGE ("Yes. It always wins or blocks when it can, but it does not see a fork "
                      "coming. Here it lets two pairs cross at c1."),
      "a1 d4 b1 a4 c2 b3 c3 b2 c1 c4 d1",
  },
};

const ParlorPage help_pages_5x5[N_HELP_PAGES_5X5] = {
  { "rules", RULES_TITLE, RULES, "c3 c2 b3 d3 b4 b2 d2 a5 e1" },
  {
      "rules",
      PARLOR_MESSAGE ("The middle of the board"),
      PARLOR_MESSAGE ("There are 28 lines of four. The centre lies on eight of them, each of the "
                      "inner cells around it on six, and any other cell on three or four. The "
                      "diagram points out the inner cells.\n\n"
                      "A cell is named by its column and its row: a1 is at the bottom left, and "
                      "e5 at the top right."),
      "",
      "b2 c2 d2 b3 d3 b4 c4 d4",
  },
  { "strategy", TACTICS_TITLE, TACTICS, "c3 c2 b2 b4 d4", "a1 e5" },
  {
      "strategy",
      PARLOR_MESSAGE ("Open pairs"),
      PARLOR_MESSAGE ("Two pieces among the middle three cells of an otherwise empty run of five "
                      "are an open pair. A third piece in the middle threatens both ends, which "
                      "is a fork.\n\n"
                      "Against an open pair, play in that run or make a threat. Every other move "
                      "loses."),
      "c3 b2 d3",
      "a3 b3 e3",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Opening in the centre"),
      PARLOR_MESSAGE ("After a centre opening, only the four cells that touch it diagonally hold "
                      "the draw. The other twenty answers lose."),
      "c3",
      "b2 d2 b4 d4",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("The sharpest opening"),
      PARLOR_MESSAGE ("Open on a cell that touches the centre diagonally. Every answer but the "
                      "centre then loses: 23 of the 24."),
      "b2",
      "c3",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Playing second"),
      PARLOR_MESSAGE ("Answer the centre with a cell that touches it diagonally, and anything "
                      "else with the centre."),
      "c2",
      "c3",
  },
  {
      "questions",
      PARLOR_MESSAGE ("Who wins with perfect play?"),
      PARLOR_MESSAGE ("Nobody: every opening leads to a draw. The perfect level never loses, and "
                      "wins whenever you give it the chance."),
  },
  {
      "questions",
      PARLOR_MESSAGE ("Can the normal level be beaten?"),
      PARLOR_MESSAGE ("Yes. It always wins or blocks when it can, but it does not see a fork "
                      "coming. Here it leaves an open pair alone."),
      "c3 c2 b2 b4 d4 a1 e5",
  },
};
