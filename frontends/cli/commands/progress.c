/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor progress: the person's ratings over time, and what to practise. */

#include "commands.h"
#include "draw/sheets.h"
#include "output.h"
#include "report.h"
#include "session-choices.h"

#include <glib/gi18n.h>

static void
add_command (GPtrArray *rows, ParlorGame *game, const SessionChoice *choice)
{
  g_autofree char *command = g_strdup_printf ("parlor puzzle %s %s%s", parlor_game_get_id (game),
                                              choice->theme != NULL ? "--theme " : "--mistakes",
                                              choice->theme != NULL ? choice->theme : "");

  g_ptr_array_add (rows, g_strjoin ("\t", choice->title, choice->detail, NULL));
  if (!choice->is_idle)
    g_ptr_array_add (rows, g_strconcat ("\t", command, NULL));
}

static void
show_progress (const Invocation *invocation, ParlorGame *game, ParlorProgress *progress)
{
  g_autoptr (Canvas) canvas = output_new_canvas ();
  g_autoptr (GArray) choices = session_choices_list_practice (game, progress);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  canvas_add_paragraph (canvas, 0, STYLE_BOLD, parlor_game_get_name (game));
  canvas_add_gap (canvas);
  sheets_add_progress (canvas, game, progress, invocation_has (invocation, OPTION_PLAIN) ? 0 : 3);
  for (guint i = 0; i < choices->len; i++)
    add_command (rows, game, &g_array_index (choices, SessionChoice, i));
  if (rows->len > 0) {
    canvas_add_gap (canvas);
    canvas_add_paragraph (canvas, 0, STYLE_BOLD, _ ("To Practise"));
    canvas_add_columns (canvas, 2, rows, INK_PLAIN);
  }
  output_canvas (canvas);
}

gboolean
command_progress (Invocation *invocation, GError **error)
{
  ParlorGame *game = parlor_table_get_game (invocation->table);
  g_autoptr (ParlorProgress) progress = parlor_game_read_progress_sync (game, NULL, error);

  if (progress != NULL && invocation_has (invocation, OPTION_JSON))
    report_print (report_progress (game, progress));
  else if (progress != NULL)
    show_progress (invocation, game, progress);
  return progress != NULL;
}
