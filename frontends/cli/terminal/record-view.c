/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The view of a table's statistics and history. */

#include "config.h"

#include "draw/charts.h"
#include "draw/sheets.h"
#include "ui.h"
#include "wording.h"

#include <glib/gi18n.h>

#define PAGE_ROUNDS 50
#define STATISTICS_ROWS 5
#define STATISTICS_WIDTH 22

typedef struct {
  GPtrArray *rounds; /* the pages read so far */
  gboolean has_all;
  int chosen;
  int n_shown;
} Record;

static void
free_record (gpointer data)
{
  g_ptr_array_unref (((Record *) data)->rounds);
  g_free (data);
}

static void
read_page (Ui *ui, Record *record)
{
  GPtrArray *rounds = record->rounds;
  guint64 before = rounds->len > 0 ? parlor_round_get_id (rounds->pdata[rounds->len - 1]) : 0;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) page =
      parlor_table_history_sync (ui->table, before, PAGE_ROUNDS, NULL, &error);

  if (page == NULL) {
    ui_fail (ui, error);
    return;
  }

  record->has_all = page->len < PAGE_ROUNDS;
  for (guint i = 0; i < page->len; i++)
    g_ptr_array_add (rounds, parlor_round_ref (page->pdata[i]));
}

/* The figures stand in columns of a few rows, with the chart after them. */
static void
draw_summary (Ui *ui, Canvas *canvas, Rect area)
{
  const Record *record = ui->view_state;
  g_autoptr (Canvas) figures = canvas_new (STATISTICS_WIDTH * 2);
  g_autoptr (Canvas) chart = NULL;
  Rect part = { area.x, area.y, STATISTICS_WIDTH, STATISTICS_ROWS };

  sheets_add_statistics (figures, ui->table);
  for (int row = 0; row < figures->height; row += STATISTICS_ROWS, part.x += STATISTICS_WIDTH)
    canvas_copy (canvas, part, figures, 0, row);

  part.width = area.x + area.width - part.x;
  chart = canvas_new (part.width);
  canvas_add_paragraph (chart, 0, STYLE_DIM, _ ("Recent scores"));
  charts_add_scores (chart, record->rounds);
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
  first = record->chosen / record->n_shown * record->n_shown;

  g_ptr_array_add (rows, sheets_round_titles (ui->table));
  for (int i = first; i < MIN (first + record->n_shown, (int) record->rounds->len); i++) {
    frame_add_spot (ui, (Rect){ area.x, area.y + (int) rows->len, area.width, 1 }, PRESS_ITEM, i);
    g_ptr_array_add (rows, sheets_round_row (ui->table, record->rounds->pdata[i]));
  }

  canvas_add_columns (list, 2, rows, STYLE_BOLD);
  canvas_put (list, 0, record->chosen - first + 1, INK_ACCENT | STYLE_BOLD, "▸");
  canvas_copy (canvas, area, list, 0, 0);
}

static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  const Record *record = ui->view_state;
  Rect column = frame_center_column (area);

  draw_summary (ui, canvas, column);
  column.y += STATISTICS_ROWS + 1;
  column.height -= STATISTICS_ROWS + 1;
  if (record->rounds->len > 0)
    draw_history (ui, canvas, column);
  else
    canvas_put (canvas, column.x, column.y, STYLE_DIM, _ ("No round has been finished yet."));
  ui->caption = wording_next_rank (ui->table);
}

static void
clear_record (Ui *ui)
{
  g_autoptr (GError) error = NULL;

  if (parlor_table_clear_record_sync (ui->table, NULL, &error))
    record_open (ui);
  else
    ui_fail (ui, error);
}

static void
scroll (Ui *ui, int distance)
{
  Record *record = ui->view_state;

  if (!record->has_all && record->chosen + distance + record->n_shown >= (int) record->rounds->len)
    read_page (ui, record);
  record->chosen = CLAMP (record->chosen + distance, 0, MAX ((int) record->rounds->len - 1, 0));
}

static gboolean
press (Ui *ui, Press press)
{
  Record *record = ui->view_state;
  int distance = keys_scroll_distance (press.key, record->n_shown);
  g_autofree char *cost = wording_clear_cost (ui->table);

  if (distance != 0)
    scroll (ui, distance);
  else if (press.key == PRESS_ITEM)
    review_open (ui, record->rounds->pdata[press.index]);
  else if ((press.key == PRESS_ENTER || press.key == 'v') && record->rounds->len > 0)
    review_open (ui, record->rounds->pdata[record->chosen]);
  else if (press.key == PRESS_DELETE)
    ui_confirm (ui, cost, clear_record);
  else if (press.key == 's')
    ui_open_view (ui, &board_view, NULL);
  else
    return FALSE;
  return TRUE;
}

static const Shortcut shortcuts[] = {
  { "↑ ↓", NC_ ("key", "Choose"), PRESS_DOWN },
  { "Enter", NC_ ("key", "Review"), PRESS_ENTER },
  { "Del", NC_ ("key", "Clear record"), PRESS_DELETE },
  { NULL },
};

void
record_open (Ui *ui)
{
  static const View view = { draw, press, shortcuts, free_record };
  Record *record = g_new0 (Record, 1);

  record->rounds = g_ptr_array_new_with_free_func ((GDestroyNotify) parlor_round_unref);
  ui_open_view (ui, &view, record);
  read_page (ui, record);
}
