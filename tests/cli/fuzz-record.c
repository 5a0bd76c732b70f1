/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Whatever the bytes, each reader gives a round that reads back the same, or a harmless message. */

#include "notations.h"

#include "decode.h"
#include "fen.h"
#include "pgn.h"
#include "sgf.h"
#include "solver-line.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static void
check_harmless (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    g_assert_false (g_unichar_iscntrl (g_utf8_get_char (p)));
}

static void
check_outcome (gboolean is_read, const GError *error)
{
  g_assert_true (is_read == (error == NULL));
  if (error != NULL)
    check_harmless (error->message);
}

static Record *
read_back (const char *text, const Notation *notation, const char *moves)
{
  Record *record = record_open (text, strlen (text), 0, NULL);
  g_autoptr (MoveList) list = record_read_moves (record, notation, NULL);
  g_autofree char *same = move_list_join (list, list->moves->len);

  g_assert_cmpstr (same, ==, moves);
  return record;
}

static void
check_written (const Record *record, const Notation *notation, const char *moves, const char *text)
{
  g_autoptr (Record) again = read_back (text, notation, moves);

  g_assert_cmpstr (again->names[0], ==, record->names[0]);
  g_assert_cmpstr (again->names[1], ==, record->names[1]);
  g_assert_cmpuint (MAX (again->starter, 1), ==, MAX (record->starter, 1));
  g_assert_cmpint (MAX (again->result, LIST_RESULT_OPEN), ==,
                   MAX (record->result, LIST_RESULT_OPEN));
  g_assert_true (record->date == NULL ? again->date == NULL
                                      : g_date_time_equal (again->date, record->date));
}

static void
check_round (const Record *record, const Notation *notation, const MoveList *list)
{
  g_autofree char *moves = move_list_join (list, list->moves->len);
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  g_autofree char *pgn = pgn_write (record, (const char *const *) words);

  g_assert_cmpuint (list->moves->len, <=, g_strv_length ((GStrv) notation->cells));
  record_free (read_back (moves, notation, moves));
  check_written (record, notation, moves, pgn);
  if (notation == notation_of (CELLS)) {
    g_autofree char *sgf = sgf_write (record, notation, (const char *const *) words);

    check_written (record, notation, moves, sgf);
  }
}

static void
fuzz_record (const char *bytes, gsize length, guint number, const Notation *notation)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Record) record = record_open (bytes, length, number, &error);
  g_autoptr (MoveList) list = NULL;

  check_outcome (record != NULL, error);
  if (record == NULL)
    return;
  for (guint i = 0; i < G_N_ELEMENTS (record->names); i++)
    check_harmless (record->names[i] != NULL ? record->names[i] : "");

  /* SGF and PSQ pick their game by the size of the board. */
  if (record->points != NULL && (record->columns != 3 || record->rows != 3))
    return;
  if (record->points != NULL)
    notation = notation_of (CELLS);

  list = record_read_moves (record, notation, &error);
  check_outcome (list != NULL, error);
  if (list != NULL)
    check_round (record, notation, list);
}

static void
fuzz_solver_line (const char *text, const Notation *notation)
{
  g_autoptr (GError) error = NULL;
  g_auto (SolverLine) line = { 0 };
  gboolean is_read = solver_line_read (&line, text, notation, &error);

  check_outcome (is_read, error);
}

static void
fuzz_fen (const char *text, const Notation *notation)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Fen) fen = fen_read (notation, text, &error);

  check_outcome (fen != NULL, error);
}

/* The first byte picks the board, and one of several rounds. */
int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  const char *bytes = (const char *) data + 1;
  g_autofree char *text = size > 0 ? decode_text (bytes, size - 1, NULL) : NULL;

  if (size > 0)
    fuzz_record (bytes, size - 1, *data / N_BOARDS % 3, notation_of (*data % N_BOARDS));
  if (text != NULL) {
    text[strcspn (text, "\n")] = '\0';
    fuzz_solver_line (text, notation_of (*data % N_BOARDS));
    fuzz_fen (text, notation_of (*data % N_BOARDS));
  }
  return 0;
}
