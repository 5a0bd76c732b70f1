/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "typing.h"

static gunichar
to_entry_key (guint key)
{
  switch (key) {
  case PRESS_ENTER:
    return SESSION_ENTRY_ENTER;
  case PRESS_ERASE:
    return SESSION_ENTRY_ERASE;
  case PRESS_ESCAPE:
    return SESSION_ENTRY_CANCEL;
  default:
    return key;
  }
}

static void
follow_entry (Ui *ui)
{
  const char *cell = session_entry_get_cell (&ui->entry, parlor_table_get_game (ui->table),
                                             cursor_get_cell (&ui->cursor));

  ui_say (ui, NULL);
  session_look_back_end (ui->look_back);
  if (cell != NULL)
    cursor_point_at (&ui->cursor, cell);
}

Press
typing_filter (Ui *ui, Press press)
{
  if (!ui->view->has_board)
    return press;

  switch (session_entry_press (&ui->entry, parlor_table_get_game (ui->table),
                               to_entry_key (press.key), &ui->typed)) {
  case SESSION_ENTRY_CHANGED:
    follow_entry (ui);
    return (Press) { PRESS_NOTHING };
  case SESSION_ENTRY_MOVE:
    return (Press) { PRESS_TYPED };
  case SESSION_ENTRY_SHORTCUT:
    return (Press) { (guchar) ui->typed.text[0] };
  default:
    return press;
  }
}

gboolean
typing_takes (const Ui *ui, guint key)
{
  return ui->view->has_board && ui_get_dialog (ui) == NULL &&
         session_entry_begins_with (parlor_table_get_game (ui->table), key);
}
