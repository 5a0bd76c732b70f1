/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The full-screen game's main loop: it reads presses, hands them on, and redraws. */

#include "config.h"

#include "terminal-game.h"

#include "lookup.h"
#include "output.h"
#include "repeat.h"
#include "screen.h"
#include "ui.h"
#include "wording.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <unistd.h>

/* How long presses wait for a change to show, before they go ahead all the same. */
#define LONGEST_BUSY (5 * G_TIME_SPAN_SECOND)
#define WAKE_MS 20

typedef struct {
  Ui ui;
  Repeat repeat;
  GArray *waiting; /* of Press */
  guint wake_timer;
  guint64 told_notice;
} Loop;

/* Acting on presses */

static void
press_in_dialog (Ui *ui, guint key)
{
  UiAction action = ui->on_yes;

  if (key == 'y' || key == PRESS_ENTER) {
    ui_close_dialog (ui);
    if (action != NULL)
      action (ui);
  } else if (key == 'n' || key == PRESS_ESCAPE || (action == NULL && key == ' ')) {
    ui_close_dialog (ui);
  } else if (key == 'q') {
    ui->is_done = TRUE;
  }
}

static void
press_anywhere (Ui *ui, Press press)
{
  GListModel *tables = parlor_game_get_tables (parlor_table_get_game (ui->table));

  switch (press.key) {
  case 'q':
    ui->is_done = TRUE;
    break;
  case PRESS_ESCAPE:
    ui_open_view (ui, &board_view, NULL);
    break;
  case '?':
    pager_open_help (ui);
    break;
  case 'g':
    picker_open (ui);
    break;
  case 's':
    record_open (ui);
    break;
  case '[':
  case ']':
    ui_select (ui, lookup_neighbor (ui->table, press.key == ']' ? 1 : -1));
    break;
  case PRESS_TAB:
    if (lookup_item (tables, press.index) != NULL)
      ui_select (ui, lookup_item (tables, press.index));
    break;
  default:
    break;
  }
}

static Press
resolve_click (const Ui *ui, Press click)
{
  for (guint i = ui->spots->len; i > 0; i--) {
    const Spot *spot = &g_array_index (ui->spots, Spot, i - 1);

    if (rect_contains (spot->area, click.x, click.y))
      return spot->press;
  }
  return (Press){ PRESS_NOTHING };
}

static void
act (Ui *ui, Press press)
{
  if (press.key == PRESS_CLICK)
    press = resolve_click (ui, press);
  if (press.key == PRESS_NOTHING)
    return;

  ui_say (ui, NULL);
  if (ui->dialog != NULL)
    press_in_dialog (ui, press.key);
  else if (!ui->view->press (ui, press))
    press_anywhere (ui, press);
}

/* Reading presses */

static gboolean
changes_something (const Ui *ui, guint key)
{
  gboolean is_dropping =
      ui->view == &board_view && parlor_game_get_gravity (parlor_table_get_game (ui->table));

  if (key == PRESS_DOWN)
    return is_dropping;
  if (key == 'a' || key == 'd' || key == '[' || key == ']')
    return FALSE;
  return key < PRESS_LEFT || key == PRESS_CLICK;
}

static void
release_kept_press (Loop *loop, guint next)
{
  Press press;

  if (repeat_release (&loop->repeat, next, g_get_monotonic_time (), &press))
    g_array_append_val (loop->waiting, press);
}

static void
read_presses (Loop *loop)
{
  Press press;

  while (screen_read (&press)) {
    loop->ui.needs_redraw = TRUE;
    if (press.key == PRESS_NOTHING)
      continue;

    /* After a stall, what was typed meanwhile says nothing of the pauses in it. */
    if (press.key != loop->repeat.last.key)
      release_kept_press (loop, press.key);
    if (repeat_admit (&loop->repeat, press, changes_something (&loop->ui, press.key),
                      g_get_monotonic_time ()))
      g_array_append_val (loop->waiting, press);
  }
  release_kept_press (loop, PRESS_NOTHING);
}

/* What is typed ahead of a change is meant for the table after it. */
static void
act_on_presses (Loop *loop)
{
  Ui *ui = &loop->ui;

  while (loop->waiting->len > 0 && !ui->is_done &&
         (ui->busy_since == 0 || g_get_monotonic_time () - ui->busy_since > LONGEST_BUSY)) {
    Press press = g_array_index (loop->waiting, Press, 0);

    g_array_remove_index (loop->waiting, 0);
    act (ui, press);
  }
}

/* The loop */

static gboolean
on_wake (gpointer data)
{
  ((Loop *) data)->wake_timer = 0;
  return G_SOURCE_REMOVE;
}

static gboolean
on_stop (gpointer ui)
{
  ((Ui *) ui)->is_done = TRUE;
  return G_SOURCE_CONTINUE;
}

static gboolean
on_input (int fd, GIOCondition condition, gpointer ui)
{
  return condition & (G_IO_HUP | G_IO_ERR | G_IO_NVAL) ? on_stop (ui) : G_SOURCE_CONTINUE;
}

static gboolean
on_resize (gpointer ui)
{
  ((Ui *) ui)->needs_redraw = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
on_anything (Loop *loop)
{
  loop->ui.needs_redraw = TRUE;
}

/* The tabs and the picker show every table, and the service may come back with more. */
static void
watch_tables (Loop *loop)
{
  ParlorTable *table;

  for (guint i = 0; (table = lookup_item (parlor_client_get_tables (loop->ui.client), i)) != NULL;
       i++) {
    g_signal_handlers_disconnect_by_func (table, on_anything, loop);
    g_signal_connect_swapped (table, "notify", G_CALLBACK (on_anything), loop);
  }
  on_anything (loop);
}

static void
tell_next_notice (Loop *loop)
{
  Ui *ui = &loop->ui;
  g_autoptr (GPtrArray) notices = g_ptr_array_ref (parlor_client_get_notices (ui->client));

  for (guint i = 0; ui->dialog == NULL && i < notices->len; i++) {
    g_autofree char *text = NULL;

    if (parlor_notice_get_id (notices->pdata[i]) <= loop->told_notice)
      continue;
    loop->told_notice = parlor_notice_get_id (notices->pdata[i]);
    text = wording_notice (ui->client, notices->pdata[i]);
    ui_confirm (ui, text, NULL);
    parlor_client_dismiss_sync (ui->client, notices->pdata[i], NULL, NULL);
  }
}

static void
redraw (Ui *ui)
{
  int message_row;
  g_autoptr (Canvas) canvas = frame_draw (ui, screen_measure (), &message_row);

  screen_show (canvas, message_row);
  ui->needs_redraw = FALSE;
}

static void
turn (Loop *loop)
{
  tell_next_notice (loop);
  if (loop->ui.needs_redraw)
    redraw (&loop->ui);
  if (loop->wake_timer == 0 && (loop->repeat.is_kept || loop->waiting->len > 0))
    loop->wake_timer = g_timeout_add (WAKE_MS, on_wake, loop);

  g_main_context_iteration (NULL, TRUE);
  read_presses (loop);
  act_on_presses (loop);
}

static void
finish (Loop *loop)
{
  Ui *ui = &loop->ui;
  ParlorTable *table;

  g_signal_handlers_disconnect_by_data (ui->client, loop);
  for (guint i = 0; (table = lookup_item (parlor_client_get_tables (ui->client), i)) != NULL; i++)
    g_signal_handlers_disconnect_by_data (table, loop);
  g_clear_handle_id (&loop->wake_timer, g_source_remove);

  ui_close_dialog (ui);
  ui_sit_at (ui, NULL);
  g_cancellable_cancel (ui->lifetime);
  while (ui->n_calls > 0)
    g_main_context_iteration (NULL, TRUE);
}

gboolean
terminal_game_run (ParlorClient *client, ParlorTable *table, GError **error)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Press));
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (Spot));
  g_autoptr (GCancellable) lifetime = g_cancellable_new ();
  Loop loop = { { .client = client, .spots = spots, .lifetime = lifetime }, .waiting = waiting };
  /* These come before ncurses starts, which then leaves their signals alone. */
  guint sources[] = {
    g_unix_signal_add (SIGINT, on_stop, &loop.ui),
    g_unix_signal_add (SIGTERM, on_stop, &loop.ui),
    g_unix_signal_add (SIGHUP, on_stop, &loop.ui),
    g_unix_signal_add (SIGWINCH, on_resize, &loop.ui),
    g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR | G_IO_NVAL, on_input, &loop.ui),
  };
  gboolean is_open = screen_open ();

  if (is_open) {
    ui_sit_at (&loop.ui, table);
    watch_tables (&loop);
    g_signal_connect_swapped (client, "notify", G_CALLBACK (on_anything), &loop);
    g_signal_connect_swapped (client, "reloaded", G_CALLBACK (watch_tables), &loop);
    while (!loop.ui.is_done)
      turn (&loop);
    screen_close ();
  }

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_source_remove (sources[i]);
  finish (&loop);
  return is_open || output_fail (error, _ ("The terminal can’t be set up. Try --plain."));
}
