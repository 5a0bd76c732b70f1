/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "picker.h"

#include "frame.h"
#include "lookup.h"
#include "wording.h"

#include <glib/gi18n.h>

#define ROWS_A_GAME 3
#define LIST_WIDTH 32

typedef struct {
  int chosen;
} Picker;

static char *
word_waiting (ParlorGame *game)
{
  ParlorTable *table;
  guint count = 0;

  for (guint i = 0; (table = lookup_item (parlor_game_get_tables (game), i)) != NULL; i++)
    count += parlor_table_get_running (table);
  if (count == 0)
    return g_strdup ("");
  return g_strdup_printf (ngettext ("%u round is waiting", "%u rounds are waiting", count), count);
}

static void
draw_list (Ui *ui, Canvas *canvas, Rect area)
{
  const Picker *picker = ui->view_state;
  GListModel *games = parlor_client_get_games (ui->client);
  int n_shown = MAX (area.height / ROWS_A_GAME, 1);
  int first = MAX (picker->chosen - n_shown + 1, 0);
  ParlorGame *game;

  for (int i = first; i < first + n_shown && (game = lookup_item (games, i)) != NULL; i++) {
    g_autofree char *waiting = word_waiting (game);
    Rect row = { area.x, area.y + (i - first) * ROWS_A_GAME, area.width, ROWS_A_GAME - 1 };
    gboolean is_chosen = i == picker->chosen;

    canvas_fill (canvas, (Rect){ row.x, row.y, 1, row.height }, INK_ACCENT, is_chosen ? "┃" : " ");
    canvas_printf (canvas, row.x + 2, row.y, STYLE_DIM, "%d", i + 1);
    canvas_put (canvas, row.x + 5, row.y, is_chosen ? INK_ACCENT | STYLE_BOLD : INK_PLAIN,
                parlor_game_get_name (game));
    canvas_put (canvas, row.x + 5, row.y + 1, STYLE_DIM, waiting);
    ui_add_spot (ui, row, PRESS_ITEM, i);
  }
}

static void
draw_preview (Canvas *canvas, Rect area, ParlorGame *game)
{
  ParlorTable *table = parlor_game_get_recent_table (game);
  g_autoptr (Canvas) preview = canvas_new (area.width);

  canvas_add_paragraph (preview, 0, INK_PLAIN, parlor_game_get_summary (game));
  canvas_add_gap (preview);
  if (layout_compact (game, area.width, FALSE).width <= area.width)
    board_add_compact (preview, game, &(Scene){ .position = parlor_table_get_position (table) });
  canvas_copy (canvas, area, preview, 0, 0);
}

static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  const Picker *picker = ui->view_state;
  ParlorGame *game = lookup_item (parlor_client_get_games (ui->client), picker->chosen);
  Rect column = frame_center_column ((Rect){ area.x, area.y + 1, area.width, area.height - 1 });

  draw_list (ui, canvas, (Rect){ column.x, column.y, LIST_WIDTH, column.height });
  if (game == NULL)
    return;

  ui->caption = wording_table_status (parlor_game_get_recent_table (game));
  if (column.width >= 2 * LIST_WIDTH)
    draw_preview (
        canvas, (Rect){ column.x + LIST_WIDTH, column.y, column.width - LIST_WIDTH, column.height },
        game);
}

static void
pick (Ui *ui, int index)
{
  ParlorGame *game = lookup_item (parlor_client_get_games (ui->client), index);

  if (game == NULL)
    return;
  session_seat_select (ui->seat, game == parlor_table_get_game (ui->table)
                                     ? ui->table
                                     : parlor_game_get_recent_table (game));
  ui_go_home (ui);
}

static gboolean
press (Ui *ui, Press press)
{
  Picker *picker = ui->view_state;
  int n_games = (int) g_list_model_get_n_items (parlor_client_get_games (ui->client));
  int distance = keys_scroll_distance (press.key, n_games);

  if (distance != 0)
    picker->chosen = CLAMP (picker->chosen + distance, 0, MAX (n_games - 1, 0));
  else if (press.key == PRESS_ENTER || press.key == ' ')
    pick (ui, picker->chosen);
  else if (press.key == PRESS_ITEM)
    pick (ui, press.index);
  else if (press.key >= '1' && press.key <= '9')
    pick (ui, (int) press.key - '1');
  else if (press.key == 'g')
    ui_go_home (ui);
  else
    return FALSE;
  return TRUE;
}

static const Shortcut shortcuts[] = {
  { "↑ ↓", NC_ ("key", "Choose"), PRESS_DOWN },
  { "Enter", NC_ ("key", "Play"), PRESS_ENTER },
  { NULL },
};

void
picker_open (Ui *ui)
{
  static const View view = { draw, press, shortcuts, g_free };
  GListModel *games = parlor_client_get_games (ui->client);
  Picker *picker = g_new0 (Picker, 1);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    if (lookup_item (games, i) == parlor_table_get_game (ui->table))
      picker->chosen = (int) i;
  ui_open_view (ui, &view, picker);
}
