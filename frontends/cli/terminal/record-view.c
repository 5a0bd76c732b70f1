/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "record-view.h"

#include "draw/charts.h"
#include "draw/sheets.h"
#include "frame.h"
#include "session-history.h"
#include "wording.h"

#include <glib/gi18n.h>

#define STATISTICS_ROWS 5
#define STATISTICS_WIDTH 22

typedef struct {
  SessionHistory *history;
  int chosen;
  int n_shown;
} Record;

static void
free_record (gpointer data)
{
  g_object_unref (((Record *) data)->history);
  g_free (data);
}

static GPtrArray *
get_rounds (const Ui *ui)
{
  return session_history_get_rounds (((const Record *) ui->view_state)->history);
}

/* The figures stand in columns of a few rows, with the chart after them. */
static void
draw_summary (Ui *ui, Canvas *canvas, Rect area)
{
  g_autoptr (Canvas) figures = canvas_new (STATISTICS_WIDTH * 2);
  g_autoptr (Canvas) chart = NULL;
  Rect part = { area.x, area.y, STATISTICS_WIDTH, STATISTICS_ROWS };

  sheets_add_statistics (figures, ui->table);
  for (int row = 0; row < figures->height; row += STATISTICS_ROWS, part.x += STATISTICS_WIDTH)
    canvas_copy (canvas, part, figures, 0, row);

  part.width = area.x + area.width - part.x;
  chart = canvas_new (part.width);
  canvas_add_paragraph (chart, 0, STYLE_DIM, _ ("Recent scores"));
  if (get_rounds (ui) != NULL)
    charts_add_scores (chart, get_rounds (ui));
  if (chart->height > 1 && part.width >= STATISTICS_WIDTH)
    canvas_copy (canvas, part, chart, 0, 0);
}

static void
draw_history (Ui *ui, Canvas *canvas, Rect area)
{
  Record *record = ui->view_state;
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (Canvas) list = canvas_new (area.width * 2);
  int first;

  record->n_shown = MAX (area.height - 1, 1);
  record->chosen = MIN (record->chosen, (int) get_rounds (ui)->len - 1);
  first = record->chosen / record->n_shown * record->n_shown;

  g_ptr_array_add (rows, sheets_round_titles (ui->table));
  for (int i = first; i < MIN (first + record->n_shown, (int) get_rounds (ui)->len); i++) {
    ui_add_spot (ui, (Rect) { area.x, area.y + (int) rows->len, area.width, 1 }, PRESS_ITEM, i);
    g_ptr_array_add (rows, sheets_round_row (ui->table, get_rounds (ui)->pdata[i]));
  }

  canvas_add_columns (list, 2, rows, STYLE_BOLD);
  canvas_put (list, 0, record->chosen - first + 1, INK_ACCENT | STYLE_BOLD, "▸");
  canvas_copy (canvas, area, list, 0, 0);
}

static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  Rect column = frame_center_column (area);

  draw_summary (ui, canvas, column);
  column.y += STATISTICS_ROWS + 1;
  column.height -= STATISTICS_ROWS + 1;
  if (get_rounds (ui) != NULL && get_rounds (ui)->len > 0)
    draw_history (ui, canvas, column);
  else if (get_rounds (ui) != NULL)
    canvas_put (canvas, column.x, column.y, STYLE_DIM, wording_no_history ());
  ui->caption = wording_next_rank (ui->table);
}

static void
scroll (Record *record, int distance, int n_rounds)
{
  record->chosen = CLAMP (record->chosen + distance, 0, MAX (n_rounds - 1, 0));
  if (record->chosen + 2 * record->n_shown >= n_rounds)
    session_history_read_more (record->history);
}

static void
review (Ui *ui, ParlorRound *past)
{
  g_autoptr (SessionRound) round = session_round_new_from_history (ui->table, past);

  session_seat_review (ui->seat, round);
}

static gboolean
press (Ui *ui, Press press)
{
  Record *record = ui->view_state;
  int n_rounds = get_rounds (ui) != NULL ? (int) get_rounds (ui)->len : 0;
  int distance = keys_scroll_distance (press.key, record->n_shown);
  int picked = press.key == PRESS_ITEM ? press.index : record->chosen;

  if (distance != 0)
    scroll (record, distance, n_rounds);
  else if ((press.key == PRESS_ITEM || press.key == PRESS_ENTER || press.key == 'v') &&
           picked < n_rounds)
    review (ui, get_rounds (ui)->pdata[picked]);
  else if (press.key == PRESS_DELETE)
    session_seat_clear_record (ui->seat, ui->table);
  else if (press.key == 's')
    ui_go_home (ui);
  else
    return FALSE;
  return TRUE;
}

static gboolean
is_loading (const Ui *ui)
{
  return session_history_is_reading (((const Record *) ui->view_state)->history);
}

static const Shortcut shortcuts[] = {
  { "↑ ↓", NC_ ("key", "Choose"), PRESS_DOWN },
  { "Enter", NC_ ("key", "Review"), PRESS_ENTER },
  { "Del", NC_ ("key", "Clear record"), PRESS_DELETE },
  { NULL },
};

void
record_view_open (Ui *ui)
{
  static const View view = { draw, press, shortcuts, free_record, is_loading };
  Record *record = g_new0 (Record, 1);

  record->history = session_history_new (ui->seat, ui->table);
  ui_open_view (ui, &view, record);
}
