/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Names for the tests of the query reader, chosen to overlap. */

#include "sample-names.h"

static Names *
add_game (Names *parlor, const char *id, const char *const *aliases)
{
  Names *game = names_add_part (parlor, id);

  for (; *aliases != NULL; aliases++)
    names_add (game, *aliases);
  names_add (names_add_part (game, "easy"), "Fácil");
  names_add (names_add_part (game, "hard"), "어려움");
  names_add (names_add_part (game, "two-player"), "Two players");
  return game;
}

Names *
sample_names_new (void)
{
  Names *parlor = names_new ("parlor");
  Names *four = add_game (parlor, "four-in-a-row",
                          (const char *[]) { "four", "connect 4", "4 in a row", "사목", "四目並べ",
                                             "Четыре в ряд", "Čtyři v řadě", "Große Reihe", NULL });
  Names *small = add_game (parlor, "four-in-a-row-5x4",
                           (const char *[]) { "Four in a Row 5×4", "four", NULL });
  Names *pop = add_game (parlor, "pop-out", (const char *[]) { NULL });

  names_set_family (four, "four-in-a-row", "7 × 6");
  names_set_family (small, "four-in-a-row", "5 × 4");
  names_set_family (pop, "four-in-a-row", "Pop Out");
  add_game (parlor, "tic-tac-toe",
            (const char *[]) { "tic", "noughts and crosses", "틱택토", NULL });
  add_game (parlor, "tic-tac-toe-4x3", (const char *[]) { NULL });
  add_game (parlor, "go", (const char *[]) { "", "?!", NULL });
  return parlor;
}
