/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* PGN, SGF and PSQ as other programs write them. */

#include "notations.h"

#include "record.h"

typedef struct {
  const char *text;
  const char *expected; /* as describe() gives it; or for a refusal, a part of its message */
  guint number;
} Case;

#define TWO_ROUNDS "[White \"A\"]\n1. 4 4 1-0\n\n[White \"B\"]\n1. 5 *\n"
#define PSQ "Piskvorky 3x3, 11:11, 0\r\n1,1,0\r\n2,3,125\r\n"

static const Case readable[] = {
  { "[Event \"*\"]\n[Site \"CuteGames\"]\n[Date \"??\"]\n[Round \"1\"]\n[Red \"a \"b\" c\"]\n"
    "[Yellow \"d\"]\n[Result \"0-1\"]\n[FEN \"startpos\"]\n[Adjudicated \"Resign\"]\n\n"
    "1. 4 4 2. 5 0-1\n",
    "a \"b\" c|d|?|4 4 5|0-1 resigned" },
  { "[white \"A\"][Black \"?\"][Date \"0987.01.02\"] 1.4 4 ½-½", "A|?|0987-01-02|4 4|1/2-1/2" },
  { "[Date \"2026.02.30\"]\n1. 4 {5 ) 5} 4 $2 (1... 3 (1... 2 {)})) 2. 5!? ; best 6\n3 *",
    "?|?|?|4 4 5 3|*" },
  { "[Round \"1\"]\n4;4 # good\n5;3 {sharp}\nd;dca", "?|?|?|4 4 5 3 d d c a|*" },
  { "1. d1 (red) d2 (yellow)", "?|?|?|d1 d2|*" },
  { "1. Round (final\n44", "?|?|?|4 4|*" },
  { "https://example.org/en/?pos=44&x=5", "?|?|?|4 4|*" },
  { "https://example.org/?pos=44\n445", "?|?|?|4 4 5|*" },
  { "Have a look:\n> [White\u00a0“A”]\n>> [Black „B“]\n>\n> 1.\u00a04 4\n> 2. 5 *",
    "A|B|?|4 4 5|*" },
  { TWO_ROUNDS, "B|?|?|5|*", 2 },
  { "(;GM[4]SZ[3]PB[A\\]]PW[B]DT[2026-12-29,30]RE[W+Resign]C[;B[cc\\]]\n;B[aa](;W[bc])(;W[cc]))",
    "A]|B|2026-12-29|a3 b1|0-1 resigned" },
  { "(;SZ[3]PB[A]STARTER[2]RE[B+];B[bb])", "?|A|?|b2|0-1" },
  { "(;SZ[3];B[aa]) (;SZ[3:3];B[cc])", "?|?|?|c1|*", 2 },
  { PSQ, "?|?|?|a3 b1|*" },
  { PSQ "-1", "?|?|?|a3 b1|*" },
  { PSQ "4ROW.zip\r\nB, Jr.exe\r\n15", "4ROW.zip|B, Jr.exe|?|a3 b1|*" },
  { PSQ "A\r\nB\r\n-1\r\n1,League15_2\r\n", "A|B|?|a3 b1|0-1" },
  { PSQ "A\r\nB\r\n-1\r\n0,League\r\n", "A|B|?|a3 b1|1/2-1/2" },
  { "\npiskvorky 3x3, 0:0, 1\n 1, 1\n\n2,3\n-1\n1,League", "?|?|?|a3 b1|1-0" },
};

static const Case refused[] = {
  { TWO_ROUNDS, "It holds 2 rounds" },
  { TWO_ROUNDS, "It holds only 2 rounds", 3 },
  { "[White \"A\"]\n1. 4 4\n[White \"B\"]\n2. 5", "Line 3: A tag stands among the moves" },
  { "[Result \"1-0\"]\n1. 4 0-1", "Line 1: The tag Result disagrees with line 2" },
  { "1. 4 4 * 2. 5", "“2.” comes after the result" },
  { "1. 4 {4\n2. 5", "Line 1: “{” is never closed" },
  { "[Starter \"red\"]\n4", "The starter must be 1 or 2" },
  { "[FEN '7/7/7/7/7/3x3']\n4", "with straight quotes" },
  { "[Start \"7/7/7/7/7/3x3 o\"]\n4", "may set up a position" },
  { "https://example.org/?pos=44\n53", "The link holds other moves" },
  { "https://example.org/?pos=40", "There is no column 0" },
  { "(;GM[1]SZ[3];B[aa])", "“GM[1]” is not a game" },
  { "(;SZ[3]AB[aa];B[bb])", "sets up stones" },
  { "(;SZ[3];B[aa]\n;B[bb])", "Line 2: “B[bb]” is out of turn" },
  { "(;SZ[3];B[aa];W[])", "move 2: “” is not a point" },
  { "(;SZ[3];B[ad])", "“ad” is not a point" },
  { "(;SZ[3];B[aa];W[b", "cut short" },
  { "Piskvorky 3x3, 11:", "Line 1: “Piskvorky 3x3, 11:” is not a whole header" },
  { "Piskvorky 99x99, 0:0, 0\n50,50,0\n", "is not a game or a board" },
  { PSQ "3", "Line 4: The record is cut short" },
  { PSQ "3,1", "Line 4: The record is cut short" },
  { PSQ "A\r\nB\r\n-1\r\n1,", "Line 7: The record is cut short" },
  { PSQ "0,2,0\r\n", "Line 4, move 3: “0,2,0” is not a move. Give a column from 1 to 3" },
  { PSQ "2,4,0\r\n", "“2,4,0” is not a move" },
  { PSQ "x,2,0\r\n-1\r\n", "“x,2,0” is not a move" },
  { PSQ "oops\r\n2,2,0\r\n", "Line 5: “2,2,0” stands after the end of the moves" },
  { PSQ "-1\r\n" PSQ, "Line 5: “Piskvorky" },
  { PSQ "1,1,0\n1,1,0\n1,1,0\n1,1,0\n1,1,0\n1,1,0\n1,1,0\n1,1,0\n", "Line 11: There are more" },
};

static const char *
or_unknown (const char *text)
{
  return text != NULL ? text : "?";
}

static char *
describe (const Case *each, GError **error)
{
  g_autoptr (Record) record = record_open (each->text, strlen (each->text), each->number, error);
  g_autoptr (MoveList) list = NULL;

  if (record != NULL)
    list = record_read_moves (record, notation_of (record->points ? CELLS : COLUMNS), error);
  if (list == NULL)
    return NULL;

  g_autofree char *date = record_spell_date (record->date, '-');
  g_autofree char *moves = move_list_join (list, list->moves->len);
  return g_strdup_printf ("%s|%s|%s|%s|%s%s", or_unknown (record->names[0]),
                          or_unknown (record->names[1]), or_unknown (date), moves,
                          move_list_spell_result (list->result),
                          record->resigned ? " resigned" : "");
}

static void
test_readable (void)
{
  for (const Case *each = readable; each < readable + G_N_ELEMENTS (readable); each++) {
    g_autoptr (GError) error = NULL;
    g_autofree char *round = describe (each, &error);

    g_assert_no_error (error);
    g_assert_cmpstr (round, ==, each->expected);
  }
}

static void
test_refused (void)
{
  for (const Case *each = refused; each < refused + G_N_ELEMENTS (refused); each++) {
    g_autoptr (GError) error = NULL;
    g_autofree char *round = describe (each, &error);

    g_assert_cmpstr (round, ==, NULL);
    if (strstr (error->message, each->expected) == NULL)
      g_test_fail_printf ("“%s” lacks “%s”", error->message, each->expected);
  }
}

static void
test_a_name_is_one_short_line (void)
{
  g_autofree char *hostile = record_clean_name (" a\033[2J\tb\r\n\xe2\x80\x8fz\xc2\x9b ");
  g_autofree char *long_name = g_strnfill (1000, 'x');
  g_autofree char *cut = record_clean_name (long_name);

  g_assert_cmpstr (hostile, ==, "a[2J b  z");
  g_assert_cmpint (g_utf8_strlen (cut, -1), ==, RECORD_NAME_CHARACTERS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/readable", test_readable);
  g_test_add_func ("/record/refused", test_refused);
  g_test_add_func ("/record/a-name-is-one-short-line", test_a_name_is_one_short_line);
  return g_test_run ();
}
