/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The help of the three games, which share most pages. A test holds each diagram against what its
 * page says. */

#include "help.h"

/* clang-format off */
#define GOMOKU_RULES { \
  "rules", \
  PARLOR_MESSAGE ("Five in a line"), \
  PARLOR_MESSAGE ( \
    "Two players take turns to put a stone on any empty point, and black starts. The first " \
    "to have five or more in an unbroken line wins: across, up or on a diagonal. A full " \
    "board without such a line is a draw.\n\n" \
    "A point is named by its column and its row, from a1 at the bottom left to o15."), \
  "h8 h9 i9 i8 g7 g10 j10 k11 f6", \
}

#define OMOK_RULES { \
  "rules", \
  PARLOR_MESSAGE ("Exactly five in a line"), \
  PARLOR_MESSAGE ( \
    "Two players take turns to put a stone on an empty point, and black starts. The first " \
    "to have exactly five in an unbroken line wins: across, up or on a diagonal. A player " \
    "with no legal move draws.\n\n" \
    "A line of six or more is allowed, but does not win. Here black has six, and the round " \
    "goes on."), \
  "e8 e10 f8 g6 g8 h10 i8 j6 j8 k10 h8", \
  "e8 f8 g8 h8 i8 j8", \
}

#define RENJU_RULES { \
  "rules", \
  PARLOR_MESSAGE ("Five in a line, with limits for black"), \
  PARLOR_MESSAGE ( \
    "Two players take turns to put a stone on an empty point, and black starts. Black wins " \
    "with exactly five in an unbroken line, and white with five or more: across, up or on a " \
    "diagonal. A player with no legal move draws.\n\n" \
    "To make up for the start, some points are forbidden to black. White may play anywhere."), \
  "h8 h9 i9 i8 g7 g10 j10 k11 f6", \
}

#define OMOK_FOULS { \
  "rules", \
  PARLOR_MESSAGE ("No double three"), \
  PARLOR_MESSAGE ( \
    "Neither side may make two open threes with one stone, unless that stone makes five. " \
    "Here black may not play h8.\n\n" \
    "A three is open only if one more legal stone can turn it into four in a line with a " \
    "winning point at each end."), \
  "f8 f11 g8 k10 h7 k6 h6 e5", \
  "h8", \
}

#define RENJU_FOULS { \
  "rules", \
  PARLOR_MESSAGE ("Forbidden points"), \
  PARLOR_MESSAGE ( \
    "Black may not make two open threes, two fours, or a line of six or more with one " \
    "stone, unless that stone makes exactly five. Here these three kinds forbid e11, l11 " \
    "and h4.\n\n" \
    "A three is open only if one more legal stone can turn it into four in a line with a " \
    "winning point at each end."), \
  "c11 h11 d11 l7 e12 d4 e13 k4 i11 b7 j11 e7 k11 g8 l10 n13 l9 h14 l8 n5 e4 b2 f4 g2 g4 " \
  "m2 i4 b14 j4 n9", \
  "e11 l11 h4", \
}

#define FOURS { \
  "strategy", \
  PARLOR_MESSAGE ("Fours"), \
  PARLOR_MESSAGE ( \
    "A four needs one more stone to make five, so the other side must block it at once.\n\n" \
    "An open four has a winning point at each end, and only one can be blocked. Here black " \
    "wins at f8 or at k8."), \
  "h8 h9 i8 g7 g8 j10 j8", \
  "f8 k8", \
}

#define OPEN_THREES { \
  "strategy", \
  PARLOR_MESSAGE ("Open threes"), \
  PARLOR_MESSAGE ( \
    "An open three becomes an open four with one more stone. Answer it at once, by a block " \
    "or by a four of your own.\n\n" \
    "It may have a gap. Here white must play f8, i8 or k8."), \
  "h8 h9 g8 g7 j8", \
  "f8 i8 k8", \
}

#define FOUR_AND_THREE { \
  "strategy", \
  PARLOR_MESSAGE ("A four and a three"), \
  PARLOR_MESSAGE ( \
    "One threat can be blocked, so make two with one stone. Here h8 makes a four and an " \
    "open three. White must block the four, and the three then becomes an open four."), \
  "e8 d8 f8 f10 g8 j10 h7 k5 h6 e5", \
  "h8", \
}

#define CHAINS { \
  "strategy", \
  PARLOR_MESSAGE ("Chains of fours"), \
  PARLOR_MESSAGE ( \
    "A four leaves the other side no choice, and gives you one more stone to build on. Here " \
    "the fours h8 and h7 lead to an open four at i6.\n\n" \
    "A four that leads nowhere uses up a line, and hands the other side a stone. Keep it " \
    "until you can see the chain to its end."), \
  "e8 d8 f8 h4 g8 f11 h5 k10 h6 e5 j5 l7", \
  "h8 h7 i6", \
}

#define TRAPS { \
  "strategy", \
  PARLOR_MESSAGE ("Aim at a forbidden point"), \
  PARLOR_MESSAGE ( \
    "A forbidden point stays forbidden even when it is the only block. Here white threatens " \
    "five at h8, where black would make two open threes, so white wins."), \
  "f8 i9 g8 j10 h7 k11 h6 e3 m13 l12", \
  "h8", \
}

#define PERFECT_PLAY { \
  "questions", \
  PARLOR_MESSAGE ("Who wins with perfect play?"), \
  PARLOR_MESSAGE ( \
    "Black does in gomoku, as Victor Allis proved in 1992, and in renju, as János Wágner " \
    "and István Virág proved in 2001. Parlor’s computer does not play perfectly."), \
}

#define DIFFERENCES { \
  "questions", \
  PARLOR_MESSAGE ("How do gomoku, omok and renju differ?"), \
  PARLOR_MESSAGE ( \
    "Gomoku forbids nothing. Omok has the rules that are usual in Korea: only exactly five " \
    "wins, and neither side may make two open threes at once. Renju limits black alone, and " \
    "has no opening rule here."), \
}
/* clang-format on */

const ParlorPage gomoku_help[N_GOMOKU_PAGES] = {
  GOMOKU_RULES, FOURS, OPEN_THREES, FOUR_AND_THREE, CHAINS, DIFFERENCES, PERFECT_PLAY,
};

const ParlorPage omok_help[N_OMOK_PAGES] = {
  OMOK_RULES, OMOK_FOULS, FOURS, OPEN_THREES, FOUR_AND_THREE, CHAINS, TRAPS, DIFFERENCES,
};

const ParlorPage renju_help[N_RENJU_PAGES] = {
  RENJU_RULES, RENJU_FOULS, FOURS,       OPEN_THREES,  FOUR_AND_THREE,
  CHAINS,      TRAPS,       DIFFERENCES, PERFECT_PLAY,
};
