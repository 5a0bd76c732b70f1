/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "frame.h"

#include "draw/text.h"
#include "lookup.h"
#include "typing.h"
#include "wording.h"

#include <glib/gi18n.h>

#define HEADER_ROWS 2
#define MESSAGE_ROWS 2
#define MAX_MESSAGE_ROWS 5
#define ROOMY_HEIGHT 22
#define DIALOG_WIDTH 56
#define COLUMN_WIDTH 76

Rect
frame_center_column (Rect area)
{
  int width = CLAMP (area.width - 4, 1, COLUMN_WIDTH);

  return (Rect) { area.x + (area.width - width) / 2, area.y, width, area.height };
}

/* Returns the column after it. */
static int
draw_button (Ui *ui, Canvas *canvas, int x, int y, Style style, const char *text, Press press)
{
  int end = canvas_put (canvas, x, y, style, text);

  ui_add_spot (ui, (Rect) { x, y, end - x, 1 }, press.key, press.index);
  return end;
}

/* Tabs */

/* From the roomiest. The last gives up the tab of a friend who has yet to be invited. */
typedef enum {
  TABS_ROOMY,
  TABS_TIGHT,
  TABS_FEWER,
} Fit;

static char *
name_tab (const Ui *ui, ParlorTable *table, Fit fit)
{
  if (fit == TABS_FEWER && table != ui->table && session_is_vacant (table))
    return g_strdup ("");
  return g_strconcat (" ", wording_level (parlor_table_get_level (table)),
                      parlor_table_get_running (table) ? "•" : "",
                      fit != TABS_ROOMY && table != ui->table ? "" : " ", NULL);
}

static int
measure_tabs (const Ui *ui, GListModel *tables, Fit fit)
{
  ParlorTable *table;
  int width = 0;

  for (guint i = 0; (table = lookup_item (tables, i)) != NULL; i++) {
    g_autofree char *name = name_tab (ui, table, fit);

    width += text_width (name);
  }
  return width;
}

static void
draw_tabs (Ui *ui, Canvas *canvas, int left)
{
  const Style current = INK_ACCENT | STYLE_BOLD | STYLE_REVERSE;
  GListModel *tables = parlor_game_get_all_tables (parlor_table_get_game (ui->table));
  Fit fit = TABS_ROOMY;
  ParlorTable *table;

  while (fit < TABS_FEWER && canvas->width - 1 - measure_tabs (ui, tables, fit) < left)
    fit++;

  int x = canvas->width - 1 - measure_tabs (ui, tables, fit);

  if (x < left) {
    g_autofree char *name = name_tab (ui, ui->table, TABS_ROOMY);

    x = MAX (canvas->width - text_width (name) - 4, 0);
    x = draw_button (ui, canvas, x, 0, INK_PLAIN, " ‹", (Press) { '[' });
    x = canvas_put (canvas, x, 0, current, name);
    draw_button (ui, canvas, x, 0, INK_PLAIN, "› ", (Press) { ']' });
    return;
  }

  for (int i = 0; (table = lookup_item (tables, i)) != NULL; i++) {
    g_autofree char *name = name_tab (ui, table, fit);
    int start = x;

    x = draw_button (ui, canvas, x, 0, table == ui->table ? current : INK_PLAIN, name,
                     (Press) { PRESS_TAB, i });
    if (table == ui->table)
      canvas_fill (canvas, (Rect) { start, 1, x - start, 1 }, INK_ACCENT, "━");
  }
}

static void
draw_header (Ui *ui, Canvas *canvas)
{
  g_autofree char *title =
      g_strdup_printf ("%s ▾", parlor_game_get_name (parlor_table_get_game (ui->table)));
  int end = draw_button (ui, canvas, 1, 0, STYLE_BOLD, title, (Press) { 'g' });

  canvas_fill (canvas, (Rect) { 0, 1, canvas->width, 1 }, STYLE_DIM, "─");
  draw_tabs (ui, canvas, end + 1);
}

/* Keys */

static const char *
label_of (const Shortcut *shortcut)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "key", shortcut->label);
}

static const char *
suffix_of (const Ui *ui, const Shortcut *shortcut)
{
  gboolean is_letter = shortcut->name[1] == '\0';

  if (!is_letter || !typing_takes (ui, shortcut->key))
    return "";
  return text_locale_is_utf8 () ? "↵" : "+Enter";
}

static int
measure_shortcut (const Ui *ui, const Shortcut *shortcut)
{
  return text_width (shortcut->name) + text_width (suffix_of (ui, shortcut)) + 1 +
         text_width (label_of (shortcut)) + 2;
}

/* As many of the optional ones as fit, and then all the kept ones, which lead to the help and out.
 */
static void
draw_shortcuts (Ui *ui, Canvas *canvas, Rect row, const Shortcut *optional, const Shortcut *kept)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  int width = 0;

  for (const Shortcut *shortcut = kept; shortcut->name != NULL; shortcut++)
    width += measure_shortcut (ui, shortcut);
  for (; optional != NULL && optional->name != NULL; optional++) {
    if (optional->applies != NULL && !optional->applies (ui))
      continue;
    if (width + measure_shortcut (ui, optional) > row.width)
      break;
    width += measure_shortcut (ui, optional);
    g_ptr_array_add (shown, (gpointer) optional);
  }
  for (; kept->name != NULL; kept++)
    g_ptr_array_add (shown, (gpointer) kept);

  row.x += MAX (row.width - width + 2, 0) / 2;
  for (guint i = 0; i < shown->len; i++) {
    const Shortcut *shortcut = shown->pdata[i];
    int x = canvas_put (canvas, row.x, row.y, INK_ACCENT | STYLE_BOLD, shortcut->name);

    x = canvas_put (canvas, x, row.y, INK_ACCENT | STYLE_BOLD, suffix_of (ui, shortcut));
    x = canvas_put (canvas, x + 1, row.y, INK_PLAIN, label_of (shortcut));
    ui_add_spot (ui, (Rect) { row.x, row.y, x - row.x, 1 }, shortcut->key, 0);
    row.x = x + 2;
  }
}

static void
draw_keys (Ui *ui, Canvas *canvas, Rect row)
{
  static const Shortcut help = { "?", NC_ ("key", "Help"), '?' };
  static const Shortcut back = { "Esc", NC_ ("key", "Back"), PRESS_ESCAPE };
  const Shortcut ways_out[] = {
    ui->view == ui->home ? help : back,
    { ui->view->takes_text ? NULL : "Q", NC_ ("key", "Quit"), 'q' },
    { NULL },
  };

  draw_shortcuts (ui, canvas, row, ui->view->shortcuts, ways_out);
}

/* The message and the dialog */

static void
draw_entry (Ui *ui, Canvas *canvas, Rect area)
{
  g_autofree char *typed = g_strdup_printf (" %s_ ", ui->entry.text);
  g_autofree char *advice = session_entry_word (&ui->entry);

  canvas_fill (canvas, area, INK_PLAIN, " ");
  canvas_center (canvas, 0, area.y, area.width, INK_ACCENT | STYLE_BOLD | STYLE_REVERSE, typed);
  if (area.height > 1)
    canvas_center (canvas, 0, area.y + 1, area.width, INK_PLAIN, advice);
}

/* A long message grows upward, over the view. Returns its first row. */
static int
draw_message (Ui *ui, Canvas *canvas, Rect area)
{
  g_autofree char *trouble = session_seat_dup_trouble (ui->seat);
  g_autofree char *caption = g_steal_pointer (&ui->caption);
  /* Whatever else there was to say will have to wait too. */
  const char *message = parlor_client_get_stalled (ui->client) ? NULL : ui->message;
  const char *usual = trouble != NULL ? trouble : caption;
  const char *text = message != NULL ? message : usual;
  Style usual_style = trouble != NULL ? INK_BAD | STYLE_BOLD : STYLE_DIM;
  g_auto (GStrv) lines = text_wrap (text != NULL ? text : "", area.width - 2);
  int n_lines = MIN ((int) g_strv_length (lines), text == caption ? area.height : MAX_MESSAGE_ROWS);
  int top = MIN (area.y, area.y + area.height - n_lines);

  if (n_lines > 0)
    canvas_fill (canvas, (Rect) { 0, top, area.width, area.y + area.height - top }, INK_PLAIN, " ");
  for (int i = 0; i < n_lines; i++)
    canvas_center (canvas, 0, top + i, area.width,
                   message != NULL ? ui->message_style : usual_style, lines[i]);
  return top;
}

/* Returns the first row of its text. */
static int
draw_dialog (Ui *ui, Canvas *canvas, Rect screen)
{
  static const Shortcut choice[] = {
    { "Y", NC_ ("key", "Go ahead"), 'y' },
    { "Esc", NC_ ("key", "Cancel"), PRESS_ESCAPE },
    { NULL },
  };
  static const Shortcut consent[] = { { "Enter", NC_ ("key", "Close"), PRESS_ENTER }, { NULL } };
  Rect box = { .width = MIN (screen.width, DIALOG_WIDTH) };
  g_autoptr (Canvas) text = canvas_new (box.width - 6);

  canvas_add_paragraph (text, 0, STYLE_BOLD, ui_get_dialog (ui));
  box.height = text->height + 6;
  box.x = (screen.width - box.width) / 2;
  box.y = MAX (screen.height - box.height, 0) / 2;

  g_array_set_size (ui->spots, 0);
  canvas_fill (canvas, (Rect) { box.x - 1, box.y, box.width + 2, box.height }, INK_PLAIN, " ");
  canvas_frame (canvas, box, INK_ACCENT, FRAME_THIN);
  canvas_copy (canvas, (Rect) { box.x + 3, box.y + 2, text->width, text->height }, text, 0, 0);
  draw_shortcuts (ui, canvas, (Rect) { box.x, box.y + box.height - 3, box.width, 1 }, NULL,
                  session_seat_get_question (ui->seat) != NULL ? choice : consent);
  return box.y + 2;
}

Canvas *
frame_draw (Ui *ui, Rect screen, int *message_row)
{
  Canvas *canvas = canvas_new (screen.width);
  int message_rows = screen.height >= ROOMY_HEIGHT ? MESSAGE_ROWS : 1;
  Rect keys = { 0, screen.height - 1, screen.width, 1 };
  Rect message = { 0, keys.y - message_rows, screen.width, message_rows };
  Rect body = { 0, HEADER_ROWS, screen.width, MAX (message.y - HEADER_ROWS, 1) };

  g_array_set_size (ui->spots, 0);
  ui->view->draw (ui, canvas, body);
  draw_header (ui, canvas);
  *message_row = draw_message (ui, canvas, message);
  if (!session_entry_is_empty (&ui->entry))
    draw_entry (ui, canvas, message);
  if (ui_get_dialog (ui) != NULL)
    *message_row = draw_dialog (ui, canvas, screen);
  else
    draw_keys (ui, canvas, keys);
  return canvas;
}
