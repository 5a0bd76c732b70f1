/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The help of Ultimate tic-tac-toe. A test holds each diagram against what its page says. */

#include "help.h"

const ParlorPage help_pages[N_HELP_PAGES] = {
  {
      "rules",
      PARLOR_MESSAGE ("Nine boards in one"),
      PARLOR_MESSAGE ("The large board is made of nine small ones. Three of your pieces in a line "
                      "win a small board, and three small boards in a line win the round.\n\n"
                      "A cell is named by its column and its row: a1 is at the bottom left, and i9 "
                      "at the top right."),
      "b3 f9 i7 h2 d5 b5 f5 h5 e5 g1 b1 e2 b2 i9 g9 b8 h8",
  },
  {
      "rules",
      PARLOR_MESSAGE ("Each move picks the next board"),
      PARLOR_MESSAGE ("The first move is free. After that, the place of a move within its small "
                      "board tells in which small board the other side must answer.\n\n"
                      "Here f6 is the top right cell of its small board, so the answer must be in "
                      "the top right small board."),
      "f6",
      "g7 h7 i7 g8 h8 i8 g9 h9 i9",
  },
  {
      "rules",
      PARLOR_MESSAGE ("Finished boards"),
      PARLOR_MESSAGE ("A small board that is won or full takes no more moves. Whoever is sent to "
                      "one may play in any open board. Here e5 wins the middle board and also "
                      "points to it, so the answer is free.\n\n"
                      "A full small board without a line counts for nobody. If no move is left and "
                      "neither side has three small boards in a line, the round is a draw."),
      "d4 b2 f6 h8 e5",
      "e5",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Look where you send them"),
      PARLOR_MESSAGE ("Before each move, look at the small board that it points to. Can the other "
                      "side win that board at once?\n\n"
                      "Here h8 looks strong, because it is the middle of its small board. But it "
                      "sends the other side to the middle board, which e5 then wins."),
      "d4 b2 f6",
      "h8 e5",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Give no free moves"),
      PARLOR_MESSAGE (
          "A free move lets the other side take any small board in which it has a threat: two "
          "pieces in a line whose third cell is empty.\n\n"
          "So each finished board makes some cells costly. With the middle board finished, the "
          "middle cell of every other board gives a free move. Late in a round, the side that runs "
          "out of safe cells first is often the one that loses."),
      "d4 b2 f6 h8 e5",
      "e2 h2 b5 h5 b8 e8",
  },
  {
      "strategy",
      PARLOR_MESSAGE ("Not every board is worth winning"),
      PARLOR_MESSAGE (
          "The middle board lies on four of the large lines, each corner board on three, and each "
          "edge board on two. The diagram points out the edge boards.\n\n"
          "A small board helps only as part of a large line that you can still complete. It often "
          "pays to give up an edge board for a better one, or for a free move."),
      "",
      "e2 b5 h5 e8",
  },
  {
      "questions",
      PARLOR_MESSAGE ("Why is it a draw when I have more small boards?"),
      PARLOR_MESSAGE ("Only three small boards in a line win. Some people break the tie by "
                      "counting small boards, but Parlor does not."),
  },
  {
      "questions",
      PARLOR_MESSAGE ("Is the analysis always right?"),
      PARLOR_MESSAGE ("What it calls a win, a loss or a draw is proved, though a win may come "
                      "sooner than it says. Early in a round there are too many ways to play for a "
                      "proof, and it gives estimates, which can be wrong."),
  },
};
