/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The help of 3 by 3. Each page has a test of its statements, and a page without one fails. */

#include "help.h"

const ParlorPage help_pages_3x3[N_HELP_PAGES_3X3] = {
  {
      "rules",
      PARLOR_MESSAGE ("Three in a line"),
      PARLOR_MESSAGE ("Two players take turns to mark an empty cell. The first to have three in a "
                      "row, a column or a diagonal wins. A full board without such a line is a "
                      "draw.\n\n"
                      "The game is also called noughts and crosses, or Xs and Os."),
      "b2 b3 a1 c3 a3 a2 c1",
  },
  {
      "rules",
      PARLOR_MESSAGE ("Centre, corners and edges"),
      PARLOR_MESSAGE ("There are eight lines. The centre lies on four of them, each corner on "
                      "three, and each edge on two. The diagram points out the edges.\n\n"
                      "A cell is named by its column and its row: a1 is at the bottom left, and "
                      "c3 at the top right."),
      "",
      "b1 a2 c2 b3",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Win, block, fork"),
      PARLOR_MESSAGE ("Two of your pieces in a line whose third cell is empty are a threat. If "
                      "you have one, complete it. If not, and the other side has one, block it.\n\n"
                      "Otherwise look for a fork: a move that makes two threats at once. Only one "
                      "can be blocked, so the other wins."),
      "a1 b2 c3 c1 a3",
      "a2 b3",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Open in a corner"),
      PARLOR_MESSAGE ("After a corner opening, every answer but the centre loses. Against a "
                      "random answer you can force a win 7 times in 8. After opening in the "
                      "centre, you can do so only 1 time in 2."),
      "a1",
      "b2",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("A corner, answered with an edge"),
      PARLOR_MESSAGE ("Take the centre. Your next move can then make a fork."),
      "a1 b1",
      "b2",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("A corner, answered with a corner"),
      PARLOR_MESSAGE ("Take either free corner. That forces a block, and the last corner then "
                      "makes a fork."),
      "a1 c3",
      "c1 a3",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Opening in the centre"),
      PARLOR_MESSAGE ("After a centre opening, a corner holds the draw and an edge loses. To win "
                      "against an edge, take any corner. Your next move can then make a fork."),
      "b2 b3",
      "a1 c1 a3 c3",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Opening on an edge"),
      PARLOR_MESSAGE ("After an edge opening, the two adjacent edges and the two far corners "
                      "lose. The opposite edge, the centre and the near corners draw.\n\n"
                      "To win against one of the losing answers, take the corner beside your "
                      "piece that is nearer to theirs. That forces a block, and the centre "
                      "then makes a fork."),
      "b1",
      "a2 c2 a3 c3",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Playing second"),
      PARLOR_MESSAGE ("Answer the centre with a corner, and anything else with the centre.\n\n"
                      "One trap remains. If the starter takes two opposite corners around your "
                      "centre, play an edge. A corner loses, because the block that it forces "
                      "is a fork."),
      "a1 b2 c3",
      "b1 a2 c2 b3",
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
                      "coming. Open in a corner, take the opposite corner, and then block."),
      "a1 b2 c3 c1 a3 b3 a2",
  },
  {
      "questions",
      PARLOR_MESSAGE ("Is “centre, then corners, then block” safe?"),
      PARLOR_MESSAGE ("No. Here the second player follows that often-quoted recipe, takes a "
                      "corner while a block is needed, and loses at once."),
      "a1 b2 b1 a3 c1",
  },
  {
      "questions",
      PARLOR_MESSAGE ("How many different rounds are there?"),
      PARLOR_MESSAGE ("255,168. The starter wins 131,184 of them and loses 77,904, and 46,080 "
                      "are drawn. They pass through 5,478 positions, or 765 if turned and "
                      "mirrored boards count as one."),
  },
};
