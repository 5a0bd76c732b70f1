/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Whatever the bytes, the reader gives moves that read back the same, or a harmless message. */

#include "notations.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static void
check_message (const char *message)
{
  g_assert_true (g_utf8_validate (message, -1, NULL));
  for (const char *p = message; *p != '\0'; p = g_utf8_next_char (p))
    g_assert_false (g_unichar_iscntrl (g_utf8_get_char (p)));
}

static void
check_list (const MoveList *list, const Notation *notation)
{
  g_autofree char *clean = move_list_join (list, list->moves->len);
  g_autoptr (MoveList) again =
      move_list_read (clean, strlen (clean), notation, MOVE_LIST_FILE, NULL);
  g_autofree char *same = NULL;

  g_assert_cmpuint (list->moves->len, <=, g_strv_length ((GStrv) notation->cells));
  g_assert_nonnull (again);
  same = move_list_join (again, again->moves->len);
  g_assert_cmpstr (clean, ==, same);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  const Notation *notation = notation_of (size > 0 ? data[0] % N_BOARDS : COLUMNS);
  size_t start = MIN (size, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (MoveList) list =
      move_list_read ((const char *) data + start, size - start, notation, MOVE_LIST_FILE, &error);

  g_assert_true ((list == NULL) != (error == NULL));
  if (list == NULL)
    check_message (error->message);
  else
    check_list (list, notation);
  return 0;
}
