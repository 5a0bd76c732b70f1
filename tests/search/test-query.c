/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* How queries are read. */

#include "query.h"
#include "sample-names.h"

#include <string.h>

typedef struct {
  const char *text;
  const char *reading;
} Case;

/* Such as "four-in-a-row/easy @4". */
static char *
read_query (const char *text)
{
  g_autoptr (Names) names = sample_names_new ();
  g_autoptr (Query) query = query_parse (names, text);
  GString *reading = g_string_new (NULL);

  for (guint i = 0; i < query->hits->len; i++) {
    const QueryHit *hit = &g_array_index (query->hits, QueryHit, i);

    g_string_append_printf (reading, "%s%s", i > 0 ? " " : "", hit->game->id);
    if (hit->level != NULL)
      g_string_append_printf (reading, "/%s", hit->level->id);
  }
  if (query->move != NULL)
    g_string_append_printf (reading, " @%s", query->move);
  return g_string_free (reading, FALSE);
}

static void
check_cases (gconstpointer data)
{
  for (const Case *each = data; each->text != NULL; each++) {
    g_autofree char *reading = read_query (each->text);

    if (!g_str_equal (reading, each->reading))
      g_test_fail_printf ("“%s” reads as “%s”, not “%s”", each->text, reading, each->reading);
  }
}

static const Case names[] = {
  { "four", "four-in-a-row" },
  { "fou", "four-in-a-row" },
  { "connect 4", "four-in-a-row" },
  { "connect4", "four-in-a-row" },
  { "noughts", "tic-tac-toe" },
  { "tictac", "tic-tac-toe tic-tac-toe-4x3" },
  { "tic tac toe 4", "tic-tac-toe-4x3" },
  { "go", "go" },
  { "par", "four-in-a-row tic-tac-toe tic-tac-toe-4x3 go" },
  { "parlor four", "four-in-a-row" },
  { "parlor f", "four-in-a-row tic-tac-toe/easy tic-tac-toe-4x3/easy go/easy" },
  { NULL },
};

static const Case spellings[] = {
  { "  FOUR\tin-A_row ", "four-in-a-row" },
  { "ｆｏｕｒ　４", "four-in-a-row @4" },
  { "ctyri", "four-in-a-row" },
  { "C\u030ctyr\u030ci", "four-in-a-row" },
  { "fóùr", "four-in-a-row" },
  { "GROSSE", "four-in-a-row" },
  { "ЧЕТЫРЕ", "four-in-a-row" },
  { "TİC b2", "tic-tac-toe @b2" },
  { "사목", "four-in-a-row" },
  { "\u1109\u1161\u1106\u1169\u11a8", "four-in-a-row" },
  { "틱ㅌ", "tic-tac-toe" },
  { "틱태", "tic-tac-toe" },
  { "四目", "four-in-a-row" },
  { "\ufefffour\xff", "four-in-a-row" },
  { NULL },
};

static const Case levels[] = {
  { "four e", "four-in-a-row/easy" },
  { "four in a row hard", "four-in-a-row/hard" },
  { "four two-player", "four-in-a-row/two-player" },
  { "four two players", "four-in-a-row/two-player" },
  { "four facil", "four-in-a-row/easy" },
  { "사목 어려움", "four-in-a-row/hard" },
  { "hard four", "four-in-a-row/hard" },
  { "parlor hard", "four-in-a-row/hard tic-tac-toe/hard tic-tac-toe-4x3/hard go/hard" },
  { NULL },
};

static const Case moves[] = {
  { "four 4", "four-in-a-row @4" },
  { "connect 4 4", "four-in-a-row @4" },
  { "connect 5", "four-in-a-row @5" },
  { "four D", "four-in-a-row @d" },
  { "four easy 4", "four-in-a-row/easy @4" },
  { "four e 4", "four-in-a-row/easy @4" },
  { "parlor four 4", "four-in-a-row @4" },
  { "tic b2", "tic-tac-toe @b2" },
  { "tic tac toe 4x3 d1", "tic-tac-toe-4x3 @d1" },
  { "go 2b13", "go @2b13" },
  { NULL },
};

static const Case families[] = {
  { "four 5x4", "four-in-a-row-5x4" },
  { "four 5 × 4", "four-in-a-row-5x4" },
  { "Four in a Row 5×4", "four-in-a-row-5x4" },
  { "connect 4 5x4", "four-in-a-row-5x4" },
  { "사목 5x4", "four-in-a-row-5x4" },
  { "parlor four 5x4", "four-in-a-row-5x4" },
  { "four 7x6", "four-in-a-row" },
  { "four 5x4 hard", "four-in-a-row-5x4/hard" },
  { "four hard 5x4", "four-in-a-row-5x4/hard" },
  { "hard four 5x4", "four-in-a-row-5x4/hard" },
  { "four 5x4 4", "four-in-a-row-5x4 @4" },
  { "four in a row 5x4 easy 4", "four-in-a-row-5x4/easy @4" },
  { "four in a row 5", "four-in-a-row @5" },
  { "four 9x9", "four-in-a-row @9x9" },
  { "pop", "pop-out" },
  { "four pop out", "pop-out" },
  { "5x4", "" },
  { "four 5 4", "" },
  { NULL },
};

static const Case unrelated[] = {
  { "", "" },
  { "fo", "" },
  { "4", "" },
  { "四", "" },
  { "?!", "" },
  { "easy", "" },
  { "row", "" },
  { "firefox", "" },
  { "fourier", "" },
  { "ticket 4", "" },
  { "four seasons", "" },
  { "four 4 4", "" },
  { "four 2024", "" },
  { "connect vpn", "" },
  { "parlor 5", "" },
  { "par 3", "" },
  { "four <b>4</b>", "" },
  { NULL },
};

static void
test_long (void)
{
  g_autofree char *spaces = g_strnfill (QUERY_MAX_BYTES - strlen ("four"), ' ');
  g_autofree char *longest = g_strconcat ("four", spaces, NULL);
  g_autofree char *too_long = g_strconcat (longest, " ", NULL);

  check_cases ((const Case[]) { { longest, "four-in-a-row" }, { too_long, "" }, { NULL } });
}

/* Every character folds to something that folding leaves alone. */
static void
test_folding_settles (void)
{
  for (gunichar character = 1; character < 0x1f200; character++) {
    char text[8] = { 0 };

    if (!g_unichar_isdefined (character) || g_unichar_iswide (character))
      continue;
    g_unichar_to_utf8 (character, text);
    g_autofree char *once = fold_text (text);
    g_autofree char *twice = fold_text (once);
    g_assert_cmpstr (once, ==, twice);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/query/names", names, check_cases);
  g_test_add_data_func ("/query/spellings", spellings, check_cases);
  g_test_add_data_func ("/query/levels", levels, check_cases);
  g_test_add_data_func ("/query/moves", moves, check_cases);
  g_test_add_data_func ("/query/families", families, check_cases);
  g_test_add_data_func ("/query/unrelated", unrelated, check_cases);
  g_test_add_func ("/query/long", test_long);
  g_test_add_func ("/fold/settles", test_folding_settles);
  return g_test_run ();
}
