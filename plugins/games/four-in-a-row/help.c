/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The help of four in a row, in each size that is shipped. The tests hold its figures and diagrams
 * against the rules and the solver. */

#include "help.h"

const ParlorPage help_pages[N_HELP_PAGES] = {
  [HELP_RULES] = {
 "rules",
 PARLOR_MESSAGE ("Four in a line"),
#if IS_STANDARD_SIZE
 PARLOR_MESSAGE ("The board stands upright, with seven columns and six rows. Each side has 21 discs, and they take turns to drop one. A disc falls to the lowest empty cell of its column, and a full column takes no more.\n\n"
"Four of your discs in a row, a column or a diagonal win at once, even with the very last disc. A full board without such a line is a draw."),
 "4 5 5 6 6 7 6 7 7 3 7",
 "d1 e2 f3 g4",
#elif SIZE_IS(5, 4)
 PARLOR_MESSAGE ("The board stands upright, with five columns and four rows. Each side has 10 discs, and they take turns to drop one. A disc falls to the lowest empty cell of its column, and a full column takes no more.\n\n"
"Four of your discs in a row, a column or a diagonal win at once, even with the very last disc. A full board without such a line is a draw."),
 "2 3 3 4 4 5 4 5 5 1 5",
 "b1 c2 d3 e4",
#elif SIZE_IS(6, 5)
 PARLOR_MESSAGE ("The board stands upright, with six columns and five rows. Each side has 15 discs, and they take turns to drop one. A disc falls to the lowest empty cell of its column, and a full column takes no more.\n\n"
"Four of your discs in a row, a column or a diagonal win at once, even with the very last disc. A full board without such a line is a draw."),
 "3 4 4 5 5 6 5 6 6 2 6",
 "c1 d2 e3 f4",
#elif SIZE_IS(8, 7)
 PARLOR_MESSAGE ("The board stands upright, with eight columns and seven rows. Each side has 28 discs, and they take turns to drop one. A disc falls to the lowest empty cell of its column, and a full column takes no more.\n\n"
"Four of your discs in a row, a column or a diagonal win at once, even with the very last disc. A full board without such a line is a draw."),
 "4 5 5 6 6 7 6 7 7 3 7",
 "d1 e2 f3 g4",
#endif
},
#if IS_STANDARD_SIZE
  [HELP_SCORE] = {
 "scoring",
 PARLOR_MESSAGE ("Win early"),
 PARLOR_MESSAGE ("Beating the computer earns 100 points, and 100 more for each of your 21 discs that is still unplayed. Any other result earns nothing.\n\n"
"So does a round in which you took a hint or a move back, or that the computer started. Rounds between two players have no score."),
},
  [HELP_RANKS] = {
 "scoring",
 PARLOR_MESSAGE ("Ranks"),
 PARLOR_MESSAGE ("One good score earns a rank, and each level has its own.\n\n"
"Against Easy, 900 points make you an expert and 1,400 a pro. Against Normal it takes 300 and 900, and against Hard 100 and 500. Any win against Perfect makes you a pro."),
},
#endif
  [HELP_CENTRE] = {
 "strategy",
 PARLOR_MESSAGE ("Take the centre"),
#if IS_STANDARD_SIZE
 PARLOR_MESSAGE ("There are 69 lines of four, and a disc in the centre column lies on the most. The two middle cells lie on 13 lines each, and a corner on only 3."),
 "",
 "d3 d4",
#elif SIZE_IS(5, 4)
 PARLOR_MESSAGE ("There are only 17 lines of four, and all but the upright ones cross each of the three inner columns. The two middle cells lie on 5 lines each, and a corner on 3."),
 "",
 "c2 c3",
#elif SIZE_IS(6, 5)
 PARLOR_MESSAGE ("There are 39 lines of four, and a disc in the two centre columns lies on the most. The two middle cells lie on 9 lines each, and a corner on only 3."),
 "",
 "c3 d3",
#elif SIZE_IS(8, 7)
 PARLOR_MESSAGE ("There are 107 lines of four, and a disc in the two centre columns lies on the most. The two middle cells lie on 16 lines each, and a corner on only 3."),
 "",
 "d4 e4",
#endif
},
  [HELP_THREATS] = {
 "strategy",
 PARLOR_MESSAGE ("Threats"),
 PARLOR_MESSAGE ("A threat is three discs of a line whose fourth cell is empty. Before each move, check whether you can win now, and then whether the other side can.\n\n"
"A single threat that can be played at once just gets blocked, as this one at column 4, row 1 will be. So aim at threats that cannot be played yet."),
 "1 1 2 2 3",
 "d1",
},
  [HELP_POISONED_COLUMNS] = {
 "strategy",
 PARLOR_MESSAGE ("Poisoned columns"),
 PARLOR_MESSAGE ("Each disc opens the cell above it to the other side. If that cell is one of their threats, the column is poisoned.\n\n"
"Here a disc in column 4 would let the other side win at column 4, row 2."),
 COLUMNS >= 7 ? "1 1 2 2 7 3 7 3" : "1 1 2 2 5 3 5 3",
 "d1 d2",
},
  [HELP_DOUBLE_THREATS] = {
 "strategy",
 PARLOR_MESSAGE ("Double threats"),
#if SIZE_IS(5, 4)
 PARLOR_MESSAGE ("Two threats on different cells win if both can be played, because only one can be blocked. Here they are in columns 1 and 5.\n\n"
"Watch for two discs side by side on the bottom row, with room at both ends."),
 "3 3 4 4 2",
 "a1 e1",
#else
 PARLOR_MESSAGE ("Two threats on different cells win if both can be played, because only one can be blocked. Here they are in columns 2 and 6.\n\n"
"Watch for two discs side by side on the bottom row, with room at both ends."),
 "4 4 5 5 3",
 "b1 f1",
#endif
},
  [HELP_STACKED_THREATS] = {
 "strategy",
 PARLOR_MESSAGE ("Stacked threats"),
 PARLOR_MESSAGE ("Two threats win too if one lies right above the other. Here the block at column 4, row 1 opens the win in row 2."),
 COLUMNS >= 6 ? "5 6 5 6 3 6 5 3 2 5 6" : "2 2 3 3 3 2 2 1 5",
 "d1 d2",
},
  [HELP_OWN_ROWS] = {
 "strategy",
 PARLOR_MESSAGE ("Odd and even rows"),
#if IS_STANDARD_SIZE
 PARLOR_MESSAGE ("Late in a round the safe columns run out, and whoever first has none left must open a cell. As the last columns fill, whoever went first tends to get the odd rows, counted from the bottom, and the other side the even ones.\n\n"
"Here it is the first player’s turn. They play column 6, the other side must play on top, and the threat at column 6, row 3 wins."),
 "7 5 4 4 2 2 5 4 7 1 7 4 2 1 2 3 5 7 4 7 7 4 5 5 2 2 3 5 3 3 1 3 3 1 1 1",
 "f3",
#elif SIZE_IS(5, 4)
 PARLOR_MESSAGE ("Late in a round the safe columns run out, and whoever first has none left must open a cell. As the last columns fill, whoever went first tends to get the odd rows, counted from the bottom, and the other side the even ones.\n\n"
"Here it is the first player’s turn. They play column 5, the other side must play on top, and the threat at column 5, row 3 wins."),
 "4 2 2 4 4 4 3 1 1 1 2 1 2 3 3 3",
 "e3",
#else
 PARLOR_MESSAGE ("Late in a round the safe columns run out, and whoever first has none left must open a cell. As the last columns of this board fill, whoever went first tends to get the even rows, counted from the bottom, and the other side the odd ones. On seven columns and six rows it is the other way round.\n\n"
"Here it is the second player’s turn. They must play rows 1 and 3 of column 6, and the first player wins with the threat at column 6, row 4."),
 COLUMNS == 6 ? "3 4 2 2 1 5 5 5 4 3 3 2 1 4 4 1 1 4 5 2 2 1 3 3 5" : "4 2 1 1 4 5 2 5 2 1 5 2 2 4 3 8 8 8 8 1 1 3 5 4 5 " "5 7 1 2 8 7 5 8 8 2 4 4 4 1 3 3 7 7 3 3 7 3 7 7",
 "f4",
#endif
},
  [HELP_WRONG_ROW] = {
 "strategy",
 PARLOR_MESSAGE ("A threat on the wrong row"),
#if IS_STANDARD_SIZE
 PARLOR_MESSAGE ("If you started, your threats on rows 3 and 5 are worth far more than those on rows 2 and 4. If you moved second, aim at the even rows.\n\n"
"Here the first player has a threat at column 6, row 4, but must play rows 1 and 3, so the other side gets row 4, and the round is drawn."),
 "7 4 3 7 3 4 5 4 3 2 1 2 5 3 2 2 7 3 2 5 7 2 1 1 7 7 5 3 4 5 4 5 1 1 4 1",
 "f4",
#elif SIZE_IS(5, 4)
 PARLOR_MESSAGE ("If you started, a threat on row 3 is worth far more than one on row 2 or 4. If you moved second, aim at the even rows.\n\n"
"Here the first player has a threat at column 5, row 4, but must play rows 1 and 3, so the other side gets row 4, and the round is drawn."),
 "2 3 3 1 4 3 3 4 4 2 4 2 2 1 1 1",
 "e4",
#else
 PARLOR_MESSAGE ("If you started, your threats on the even rows of this board are worth far more than those on the odd rows. If you moved second, aim at the odd rows.\n\n"
"Here the first player has a threat at column 6, row 3, but must follow row 1 with row 2, so the other side gets row 3, and the round is drawn."),
 COLUMNS == 6 ? "4 4 1 2 5 5 4 1 1 2 1 3 3 2 2 2 5 4 3 4 3 3 1 5 5" : "8 2 5 7 8 2 5 7 7 4 1 4 5 5 7 8 4 2 2 7 1 5 2 1 3 " "8 4 3 1 7 3 3 4 4 1 3 5 1 2 2 5 7 8 1 3 4 3 8 8",
 "f3",
#endif
},
  [HELP_WHO_WINS] = {
 "questions",
 PARLOR_MESSAGE ("Who wins with perfect play?"),
#if IS_STANDARD_SIZE
 PARLOR_MESSAGE ("The side that starts, by opening in the centre, and only there. James Dow Allen and Victor Allis each showed this in 1988. Against the best defence, the win comes with its very last disc.\n\n"
"Opening next to the centre leads to a draw, and opening in any other column loses."),
 "4",
 "d1",
#elif SIZE_IS(5, 4)
 PARLOR_MESSAGE ("Nobody. The round is drawn if it opens in one of the three inner columns. Opening at the edge loses, to the other side’s very last disc."),
 "",
 "b1 c1 d1",
#elif SIZE_IS(6, 5)
 PARLOR_MESSAGE ("Nobody. The round is drawn, whichever column it opens in."),
#elif SIZE_IS(8, 7)
 PARLOR_MESSAGE ("The side that starts. Against the best defence, the win comes with the 27th of its 28 discs.\n\n"
"Proving that takes far longer than a move may, so this board has no Perfect level. Early in a round, hints and analysis are estimates. Later they are exact."),
#endif
},
#if IS_STANDARD_SIZE
  [HELP_BEATING_HARD] = {
 "questions",
 PARLOR_MESSAGE ("Can Hard be beaten, and why are its ranks lower?"),
 PARLOR_MESSAGE ("Yes. Hard examines 600,000 positions for a move, which is usually 8 to 16 moves ahead, and it has no opening book. It sees any quick trap, but not the end of the round. A patient plan beats it: make a threat on one of your rows early, and keep it until the columns run out.\n\n"
"Such a win comes late, with few discs to spare and so with few points. That is why its ranks ask for less."),
},
  [HELP_COUNTING_THE_SCORE] = {
 "questions",
 PARLOR_MESSAGE ("How is the score counted?"),
 PARLOR_MESSAGE ("A win against the computer earns 100 points, and 100 more for each disc that you did not need. That makes 1,800 with your fourth disc, 1,500 with your seventh, and 100 with your last."),
},
#endif
  [HELP_STRIPES] = {
 "questions",
 PARLOR_MESSAGE ("Why do some discs have stripes?"),
 PARLOR_MESSAGE ("So that nobody needs to tell colours apart. Player 1’s discs are plain, and player 2’s are a ring with stripes inside."),
},
};
