/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "picker.h"

#include "draw/text.h"
#include "frame.h"
#include "lookup.h"
#include "screen.h"
#include "session-family.h"
#include "wording.h"

#include <glib/gi18n.h>

#define ROWS_A_GAME 3
#define LIST_WIDTH 32

/* Games may come and go while it is open, so it holds a table and no place in a list. */
typedef struct {
  ParlorTable *chosen;
} Picker;

static ParlorGame *
get_chosen_game (const Ui *ui)
{
  return parlor_table_get_game (((const Picker *) ui->view_state)->chosen);
}

/* The place of the chosen game's family. */
static int
get_place (const Ui *ui)
{
  ParlorGame *head;

  for (int i = 0; (head = lookup_item (parlor_client_get_families (ui->client), i)) != NULL; i++)
    if (head == parlor_client_get_head (ui->client, get_chosen_game (ui)))
      return i;
  return 0;
}

static gboolean
choose_family (Ui *ui, int place)
{
  ParlorGame *head = lookup_item (parlor_client_get_families (ui->client), place);

  if (head != NULL)
    ((Picker *) ui->view_state)->chosen = session_family_get_table (ui->seat, head);
  return head != NULL;
}

static void
choose_variant (Ui *ui, ParlorGame *game)
{
  Picker *picker = ui->view_state;

  if (game != NULL && parlor_object_is_available (PARLOR_OBJECT (game)))
    picker->chosen =
        game == parlor_table_get_game (ui->table) ? ui->table : parlor_game_get_recent_table (game);
}

static guint
count_waiting (ParlorGame *game)
{
  ParlorTable *table;
  guint count = 0;

  for (guint i = 0; (table = lookup_item (parlor_game_get_all_tables (game), i)) != NULL; i++)
    count += parlor_table_get_running (table);
  return count;
}

static char *
word_waiting (GListModel *variants)
{
  ParlorGame *game;
  guint count = 0;

  for (guint i = 0; (game = lookup_item (variants, i)) != NULL; i++)
    count += count_waiting (game);
  if (count == 0)
    return g_strdup ("");
  return g_strdup_printf (ngettext ("%u round is waiting", "%u rounds are waiting", count), count);
}

static void
draw_list (Ui *ui, Canvas *canvas, Rect area)
{
  GListModel *families = parlor_client_get_families (ui->client);
  int n_shown = MAX (area.height / ROWS_A_GAME, 1);
  int chosen = get_place (ui);
  int first = MAX (chosen - n_shown + 1, 0);
  ParlorGame *head;

  for (int i = first; i < first + n_shown && (head = lookup_item (families, i)) != NULL; i++) {
    g_autofree char *waiting = word_waiting (parlor_client_get_variants (ui->client, head));
    Rect row = { area.x, area.y + (i - first) * ROWS_A_GAME, area.width, ROWS_A_GAME - 1 };
    gboolean is_chosen = i == chosen;

    canvas_fill (canvas, (Rect) { row.x, row.y, 1, row.height }, INK_ACCENT, is_chosen ? "┃" : " ");
    canvas_printf (canvas, row.x + 2, row.y, STYLE_DIM, "%d", i + 1);
    canvas_put (canvas, row.x + 5, row.y, is_chosen ? INK_ACCENT | STYLE_BOLD : INK_PLAIN,
                parlor_game_get_name (head));
    canvas_put (canvas, row.x + 5, row.y + 1, STYLE_DIM, waiting);
    ui_add_spot (ui, row, PRESS_ITEM, i);
  }
}

/* Returns the rows that the tabs take, with a gap after them. */
static int
draw_variants (Ui *ui, Canvas *canvas, Rect area)
{
  GListModel *variants = parlor_client_get_variants (ui->client, get_chosen_game (ui));
  Rect tab = { area.x, area.y, 0, 1 };
  ParlorGame *game;

  for (int i = 0; (game = lookup_item (variants, i)) != NULL; i++) {
    gboolean is_chosen = game == get_chosen_game (ui);
    g_autofree char *name =
        g_strdup_printf ("%s%s%s%s", is_chosen ? "[" : " ", wording_variant (game),
                         count_waiting (game) > 0 ? "•" : "", is_chosen ? "]" : " ");

    tab.x += tab.width;
    tab.width = text_width (name);
    if (tab.x > area.x && tab.x + tab.width > area.x + area.width)
      tab = (Rect) { area.x, tab.y + 1, tab.width, 1 };
    canvas_put (canvas, tab.x, tab.y, is_chosen ? INK_ACCENT | STYLE_BOLD : INK_PLAIN, name);
    ui_add_spot (ui, tab, PRESS_VARIANT, i);
  }
  return tab.y - area.y + 2;
}

static gboolean
has_variants (const Ui *ui)
{
  return session_family_has_choice (ui->client, get_chosen_game (ui));
}

static void
draw_preview (Ui *ui, Canvas *canvas, Rect area, ParlorTable *table)
{
  ParlorGame *game = parlor_table_get_game (table);
  g_autoptr (Canvas) preview = canvas_new (area.width);
  g_autoptr (Canvas) board = canvas_new (area.width);
  int top = has_variants (ui) ? draw_variants (ui, canvas, area) : 0;

  canvas_add_paragraph (preview, 0, INK_PLAIN, parlor_game_get_summary (game));
  canvas_add_gap (preview);
  area = (Rect) { area.x, area.y + top, area.width, area.height - top };
  canvas_copy (canvas, area, preview, 0, 0);
  if (layout_compact (game, area.width, FALSE).width > area.width)
    return;

  /* Of a board that is too tall, the middle shows, where the play is. */
  area = (Rect) { area.x, area.y + preview->height, area.width, area.height - preview->height };
  board_add_compact (board, game,
                     &(Scene) { parlor_table_get_position (table), screen_has_color () });
  canvas_copy (canvas, area, board, 0, MAX (board->height - area.height + 1, 0) / 2);
}

static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  const Picker *picker = ui->view_state;
  Rect column = frame_center_column ((Rect) { area.x, area.y + 1, area.width, area.height - 1 });

  if (!parlor_object_is_available (PARLOR_OBJECT (picker->chosen)) &&
      !choose_family (ui, get_place (ui)))
    return;

  draw_list (ui, canvas, (Rect) { column.x, column.y, LIST_WIDTH, column.height });
  ui->caption = wording_table_status (picker->chosen);
  if (column.width >= 2 * LIST_WIDTH)
    draw_preview (
        ui, canvas,
        (Rect) { column.x + LIST_WIDTH, column.y, column.width - LIST_WIDTH, column.height },
        picker->chosen);
}

static void
pick (Ui *ui)
{
  session_seat_select (ui->seat, ((Picker *) ui->view_state)->chosen);
  ui_go_home (ui);
}

static void
pick_family (Ui *ui, int place)
{
  if (place == get_place (ui) || choose_family (ui, place))
    pick (ui);
}

static gboolean
press (Ui *ui, Press press)
{
  ParlorGame *game = get_chosen_game (ui);
  int n_families = (int) g_list_model_get_n_items (parlor_client_get_families (ui->client));
  int distance = keys_scroll_distance (press.key, n_families);

  if (distance != 0)
    choose_family (ui, CLAMP (get_place (ui) + distance, 0, MAX (n_families - 1, 0)));
  else if (press.key == PRESS_LEFT || press.key == '{')
    choose_variant (ui, session_family_get_neighbor (ui->client, game, -1));
  else if (press.key == PRESS_RIGHT || press.key == '}')
    choose_variant (ui, session_family_get_neighbor (ui->client, game, 1));
  else if (press.key == PRESS_VARIANT)
    choose_variant (ui, lookup_item (parlor_client_get_variants (ui->client, game), press.index));
  else if (press.key == PRESS_ENTER || press.key == ' ')
    pick (ui);
  else if (press.key == PRESS_ITEM)
    pick_family (ui, press.index);
  else if (press.key >= '1' && press.key <= '9')
    pick_family (ui, (int) press.key - '1');
  else if (press.key == 'g')
    ui_go_home (ui);
  else
    return FALSE;
  return TRUE;
}

static const Shortcut shortcuts[] = {
  { "↑ ↓", NC_ ("key", "Choose"), PRESS_DOWN },
  { "← →", NC_ ("key", "Variant"), PRESS_RIGHT, has_variants },
  { "Enter", NC_ ("key", "Play"), PRESS_ENTER },
  { NULL },
};

void
picker_open (Ui *ui)
{
  static const View view = { draw, press, shortcuts, g_free };
  Picker *picker = g_new0 (Picker, 1);

  picker->chosen = ui->table;
  ui_open_view (ui, &view, picker);
}
