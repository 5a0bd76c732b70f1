/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Move lists as people paste and save them. */

#include "notations.h"

#include "echo.h"

typedef struct {
  BoardKind board;
  const char *text;
  const char *expected; /* the moves; or for a refusal, a part of its message */
  gsize n_titles;
} Case;

static const Case readable[] = {
  { COLUMNS, "", "" },
  { COLUMNS, "4453", "4 4 5 3" },
  { COLUMNS,
    "\xef\xbb\xbf"
    "4 4\r\n5 3\r\n",
    "4 4 5 3" },
  { COLUMNS, "4\r4\r\r5\r3\x1a", "4 4 5 3" },
  { COLUMNS, "\n\n4\t4,5;3;\n  \n", "4 4 5 3" },
  { COLUMNS, "４，４、５\u30003", "4 4 5 3" },
  { COLUMNS, "4\u00a04\u200b 5\u20283", "4 4 5 3" },
  { COLUMNS, "4-4–5-3", "4 4 5 3" },
  { COLUMNS, "[\"4\", \"4\", “5”, '3']", "4 4 5 3" },
  { COLUMNS, "```text\n4453\n```\n", "4 4 5 3" },
  { COLUMNS, "D1 D2 Ｅ１ c1", "d1 d2 e1 c1" },
  { COLUMNS, "d1d2ec", "d1 d2 e c" },
  { COLUMNS, "1. d1 d2 2. e1 c1", "d1 d2 e1 c1" },
  { COLUMNS, "1.4 4\n2.5 3", "4 4 5 3" },
  { COLUMNS, "1) 4\n2) 4\n3) 5\n4) 3", "4 4 5 3" },
  { COLUMNS, "1. 4 1... 4 2. 5 2... 3", "4 4 5 3" },
  { COLUMNS, "# 7 7\n4 4 # caf\xe9 6\n5 3#1", "4 4 5 3" },
  { COLUMNS, "1 4\n5 3", "1 4 5 3" },
  { COLUMNS, "1\n2\n3", "1 2 3" },
  { COLUMNS, "Game 12\n4453", "4 4 5 3", 1 },
  { COLUMNS, "4 in a row\nPlayed on 2026-12-25\n\n4453", "4 4 5 3", 2 },
  { COLUMNS, "사목 기보\n4453", "4 4 5 3", 1 },
  { COLUMNS, "sep=;\nred;yellow\n4;4\n5;3", "4 4 5 3", 2 },
  { COLUMNS, "Played 12 December\nPlayer 1,Player 2\n4,4\n5,3", "4 4 5 3", 2 },
  { COLUMNS, "Red to move and win in 3\n-------\n4453", "4 4 5 3", 1 },
  { COLUMNS, "Training position 3\n4453", "4 4 5 3", 1 },
  { COLUMNS, "Game,1\nRed,Yellow\n4,4\n5,", "4 4 5", 2 },
  { COLUMNS, "move,column\n1.,4\n2.,5", "4 5", 1 },
  { COLUMNS, "4! 4?? e1!? 3", "4 4 e1 3" },
  { COLUMNS, "44 53 2", "4 4 5 3 2" },
  { COLUMNS, "4453 21", "4 4 5 3 2 1" },
  { COLUMNS, "4 -4 -5", "4 4 5" },
  { COLUMNS, "1-2-1-2\n2-1-2-1", "1 2 1 2 2 1 2 1" },
  { COLUMNS, "1. 1 2 2. 2 1\n3. 1 2 4. 2 1\n5. 1 2 6. 2 1", "1 2 2 1 1 2 2 1 1 2 2 1" },
  { COLUMNS, "4,4,,,,,\n,,,,,,\n5,3,,,,,", "4 4 5 3" },
  { CELLS, "B2,a1c3", "b2 a1 c3" },
  { CELLS, "turn,O,X\n1,b2,a1\n2,c3", "b2 a1 c3", 1 },
  { LAYERS, "1. 2B3 1a1 2.4d41b1", "2b3 1a1 4d4 1b1" },
};

static const Case refused[] = {
  { COLUMNS, "3 3\n4 0", "Line 2, move 4: There is no column 0" },
  { COLUMNS, "3340", "Line 1, move 4: There is no column 0" },
  { COLUMNS, "4\r\n\r\n48", "Line 3, move 3: “48” is not a move. Name a column, from 1 to 7." },
  { COLUMNS, "d7", "“d7” is not a move" },
  { COLUMNS, "d²", "“d²” is not a move" },
  { COLUMNS, "4 4 oops 5\n3", "Line 1, move 3: “oops”" },
  { COLUMNS, "4 oops\n5 3", "Line 1, move 2: “oops”" },
  { COLUMNS, "x4\n5 3", "Line 1, move 1: “x4”" },
  { COLUMNS, "Moves: 4453\n21", "Line 1, move 1: “moves:”" },
  { COLUMNS, "4 4\nThe end", "Line 2, move 3: “the”" },
  { COLUMNS, "1,4,4\n2,5,3", "may be move numbers or columns" },
  { COLUMNS, "d,1\nd,2\ne,1", "may be columns or cells" },
  { COLUMNS, "1. 4 4\n4. 5 3", "Line 2, move 3: The move number in “4.”" },
  { COLUMNS, "1. 4 4\n2. 5\n3. 3 3", "Line 3, move 4: The move number in “3.”" },
  { COLUMNS, "4 4 2.", "The move number in “2.”" },
  { COLUMNS, "4.4.5.3", "The move number" },
  { COLUMNS, "1. 4 4\n2.\n\n", "Line 2, move 3: No move follows" },
  { COLUMNS, "4 4 \xa3\xb4", "is not in UTF-8" },
  { COLUMNS, "4 4 \033[2j", "“\\x1b”" },
  { COLUMNS, "1234567123456712345671234567123456712345671", "move 43: There are more moves" },
  { COLUMNS, "4453 2", "Line 1: “2” may be a score" },
  { COLUMNS, "4453,-2", "“-2” may be a score" },
  { COLUMNS, "4453 1 13 4", "“1” may be a score" },
  { COLUMNS, "4 4 5 3\n-2", "Line 2: “-2” may be a score" },
  { COLUMNS, "4 4 5 3 2-1", "“2-1” may be a score" },
  { COLUMNS, "column,seconds\n4,2\n4,3", "Line 1: This is a table" },
  { COLUMNS, "red,yellow,clock\n4,4,1\n5,3,2", "Line 1: This is a table" },
  { COLUMNS, "Red,Yellow\n,4\n5,3", "Line 2: A move is missing" },
  { COLUMNS, "Red,Yellow\nNaN,4\n5,3", "Line 2: “NaN,4” may hold moves" },
  { COLUMNS, "1 4\n2 4\n1 5", "a player or a row beside each move" },
  { COLUMNS, "4,1\n4,2\n5,1", "a player or a row beside each move" },
  { COLUMNS, ",,1,2,,,", "picture of a board" },
  { COLUMNS, "| | | | | | | |\n|1|2|1|2|1|2|2|", "picture of a board" },
  { COLUMNS, "0 0 0 0 0 0 0\n0 0 1 2 0 0 0", "picture of a board" },
  { COLUMNS, "Sunday\n..XO...\n1234567", "Line 2: This is a picture of a board" },
  { COLUMNS, "⚪⚪⚪⚪⚪⚪⚪\n⚪⚪🔴🟡⚪⚪⚪\n1234567", "picture of a board" },
  { COLUMNS, "After 44\n53", "can’t be skipped as a title" },
  { COLUMNS, "The first moves were 4 4 as usual\n53", "can’t be skipped as a title" },
  { COLUMNS, "처음 수는 4453 입니다\n21", "can’t be skipped as a title" },
  { COLUMNS, "Board 7/7/7/7/7/2xo3\n44", "can’t be skipped as a title" },
  { CELLS, "With b2 already taken\na1", "can’t be skipped as a title" },
  { CELLS, "b2 5", "move 2: “5” is not a move. Name a cell, such as a3 or c1." },
  { CELLS, "a0", "“a0” is not a move" },
  { LAYERS, "b3", "“b3” is not a move" },
};

static char *
read_bytes (BoardKind board, const char *bytes, gsize length, guint n_titles, GError **error)
{
  g_autoptr (MoveList) list =
      move_list_read (bytes, length, notation_of (board), MOVE_LIST_FILE, error);

  if (list == NULL)
    return NULL;
  g_assert_cmpuint (list->titles->len, ==, n_titles);
  return move_list_join (list, list->moves->len);
}

static void
assert_refused (BoardKind board, const char *bytes, gsize length, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *moves = read_bytes (board, bytes, length, 0, &error);

  g_assert_cmpstr (moves, ==, NULL);
  if (strstr (error->message, cause) == NULL)
    g_test_fail_printf ("“%s” lacks “%s”", error->message, cause);
}

static void
test_readable (void)
{
  for (const Case *each = readable; each < readable + G_N_ELEMENTS (readable); each++) {
    g_autoptr (GError) error = NULL;
    g_autofree char *moves =
        read_bytes (each->board, each->text, strlen (each->text), each->n_titles, &error);

    g_assert_no_error (error);
    g_assert_cmpstr (moves, ==, each->expected);
  }
}

static void
test_refused (void)
{
  for (const Case *each = refused; each < refused + G_N_ELEMENTS (refused); each++)
    assert_refused (each->board, each->text, strlen (each->text), each->expected);
}

static void
test_wide_encodings (void)
{
  const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };
  const char *const texts[] = { "\ufeff# 기보\r\n４ 4\r\n5 3", "4 4\r\n5 3" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings) * G_N_ELEMENTS (texts); i++) {
    gsize length;
    g_autofree char *bytes =
        g_convert (texts[i % 2], -1, encodings[i / 2], "UTF-8", NULL, &length, NULL);
    g_autofree char *moves = read_bytes (COLUMNS, bytes, length, 0, NULL);

    g_assert_cmpstr (moves, ==, "4 4 5 3");
    if (i % 2 == 0)
      assert_refused (COLUMNS, bytes, length - 1, "cut short");
  }
}

static void
test_limits (void)
{
  const char picture[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
  g_autofree char *large = g_strnfill (MOVE_LIST_MAX_BYTES + 1, '\n');
  g_autofree char *moves = NULL;

  large[0] = '4';
  moves = read_bytes (COLUMNS, large, MOVE_LIST_MAX_BYTES, 0, NULL);
  g_assert_cmpstr (moves, ==, "4");
  assert_refused (COLUMNS, large, MOVE_LIST_MAX_BYTES + 1, "The limit is 64 KiB");
  assert_refused (COLUMNS, picture, sizeof picture, "not a text file");
}

static void
test_an_argument_has_no_title (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (move_list_read ("Game 12", 7, notation_of (COLUMNS), MOVE_LIST_ARGUMENT, &error));
  g_assert_true (g_str_has_prefix (error->message, "Move 1: “game”"));
}

static void
test_echo (void)
{
  g_autofree char *hostile = echo_shorten ("a\033]0;x\a\xc2\x9b\xe2\x80\x8f\xff\xe2\x80é");
  g_autofree char *long_text = g_strnfill (1000, 'x');
  g_autofree char *cut = echo_shorten (long_text);

  g_assert_cmpstr (hostile, ==, "a\\x1b]0;x\\x07\\u009b\\u200f\\xff\\xe2\\x80é");
  g_assert_cmpint (g_utf8_strlen (cut, -1), ==, 41);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/move-list/readable", test_readable);
  g_test_add_func ("/move-list/refused", test_refused);
  g_test_add_func ("/move-list/wide-encodings", test_wide_encodings);
  g_test_add_func ("/move-list/limits", test_limits);
  g_test_add_func ("/move-list/an-argument-has-no-title", test_an_argument_has_no_title);
  g_test_add_func ("/move-list/echo", test_echo);
  return g_test_run ();
}
