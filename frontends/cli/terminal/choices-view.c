/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "choices-view.h"

#include "draw/sheets.h"
#include "frame.h"
#include "session-choices.h"
#include "session-progress.h"

#include <glib/gi18n.h>

/* From this height on there is room for charts. */
#define ROOMY_HEIGHT 18

typedef struct {
  SessionProgress *progress; /* NULL for the table's own choices */
  int chosen;
} Choices;

static void
free_choices (gpointer data)
{
  g_clear_object (&((Choices *) data)->progress);
  g_free (data);
}

static ParlorProgress *
get_progress (const Ui *ui)
{
  const Choices *state = ui->view_state;

  return state->progress != NULL ? session_progress_get (state->progress) : NULL;
}

/* NULL until the progress has come. */
static GArray *
list_choices (const Ui *ui)
{
  if (((const Choices *) ui->view_state)->progress == NULL)
    return session_choices_list (ui->table);
  return get_progress (ui) != NULL
             ? session_choices_list_practice (parlor_table_get_game (ui->table), get_progress (ui))
             : NULL;
}

static void
draw_list (Ui *ui, Canvas *canvas, Rect area, const GArray *choices)
{
  int chosen = MIN (((Choices *) ui->view_state)->chosen, (int) choices->len - 1);
  int first = MAX (chosen - area.height + 1, 0);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (Canvas) list = canvas_new (area.width * 2);

  for (int i = first; i < MIN (first + area.height, (int) choices->len); i++) {
    const SessionChoice *choice = &g_array_index (choices, SessionChoice, i);

    ui_add_spot (ui, (Rect) { area.x, area.y + i - first, area.width, 1 }, PRESS_ITEM, i);
    g_ptr_array_add (rows, g_strconcat (choice->title, choice->is_current ? " •" : "", "\t",
                                        choice->detail, NULL));
  }
  if (rows->len == 0)
    return;
  canvas_add_columns (list, 2, rows, INK_PLAIN);
  canvas_put (list, 0, chosen - first, INK_ACCENT | STYLE_BOLD, "▸");
  canvas_copy (canvas, area, list, 0, 0);
}

static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  Rect column = frame_center_column (area);
  g_autoptr (GArray) choices = list_choices (ui);
  g_autoptr (Canvas) head = canvas_new (column.width);
  ParlorProgress *progress = get_progress (ui);

  if (choices == NULL)
    return;
  if (progress != NULL)
    sheets_add_progress (head, parlor_table_get_game (ui->table), progress,
                         area.height >= ROOMY_HEIGHT ? 2 : 0);
  canvas_add_gap (head);
  if (choices->len > 0)
    canvas_add_paragraph (head, 0, STYLE_BOLD,
                          progress != NULL ? _ ("To Practise")
                                           : session_choices_get_title (ui->table));
  canvas_copy (canvas, column, head, 0, 0);
  draw_list (ui, canvas,
             (Rect) { column.x, column.y + head->height, column.width,
                      MAX (column.height - head->height, 0) },
             choices);

  if (progress == NULL && parlor_table_get_kind (ui->table) == PARLOR_TABLE_KIND_TWO_PLAYER)
    ui->caption = g_strdup (_ ("The command “parlor names FIRST SECOND” names the players."));
}

static void
take (Ui *ui, const SessionChoice *choice)
{
  if (choice->is_idle)
    return;
  ui_go_home (ui);
  session_choices_take (ui->seat, choice);
}

static gboolean
press (Ui *ui, Press press)
{
  Choices *state = ui->view_state;
  g_autoptr (GArray) choices = list_choices (ui);
  int count = choices != NULL ? (int) choices->len : 0;
  int distance = keys_scroll_distance (press.key, count);
  guint picked = press.key == PRESS_ITEM ? press.index : state->chosen;

  if (distance != 0)
    state->chosen = CLAMP (state->chosen + distance, 0, MAX (count - 1, 0));
  else if ((press.key == PRESS_ITEM || press.key == PRESS_ENTER || press.key == ' ') &&
           choices != NULL && picked < choices->len)
    take (ui, &g_array_index (choices, SessionChoice, picked));
  else if (press.key == (state->progress != NULL ? 'p' : 'o'))
    ui_go_home (ui);
  else
    return FALSE;
  return TRUE;
}

static gboolean
is_loading (const Ui *ui)
{
  const Choices *state = ui->view_state;

  return state->progress != NULL && session_progress_is_reading (state->progress);
}

static const Shortcut shortcuts[] = {
  { "↑ ↓", NC_ ("key", "Choose"), PRESS_DOWN },
  { "Enter", NC_ ("key", "Play"), PRESS_ENTER },
  { NULL },
};

static const View view = { draw, press, shortcuts, free_choices, is_loading };

void
choices_view_open (Ui *ui)
{
  g_autoptr (GArray) choices = session_choices_list (ui->table);

  if (choices->len == 0) {
    ui_refuse (ui, g_strdup (_ ("There is nothing to choose at this table.")));
    return;
  }

  Choices *state = g_new0 (Choices, 1);

  for (guint i = 0; i < choices->len; i++)
    if (g_array_index (choices, SessionChoice, i).is_current)
      state->chosen = (int) i;
  ui_open_view (ui, &view, state);
}

void
choices_view_open_progress (Ui *ui)
{
  Choices *state = g_new0 (Choices, 1);

  state->progress = session_progress_new (ui->seat, parlor_table_get_game (ui->table));
  ui_open_view (ui, &view, state);
}
