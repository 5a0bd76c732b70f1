/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The full-screen game's main loop: it reads presses, hands them on, and redraws. */

#include "terminal-game.h"

#include "board-view.h"
#include "choices-view.h"
#include "frame.h"
#include "friend-view.h"
#include "lookup.h"
#include "output.h"
#include "pager.h"
#include "picker.h"
#include "record-view.h"
#include "repeat.h"
#include "review-view.h"
#include "screen.h"
#include "session-activity.h"
#include "session-family.h"
#include "typing.h"
#include "wording.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define WAKE_MS 20

typedef struct {
  Ui ui;
  Repeat repeat;
  GArray *waiting; /* of Press */
  guint wake_timer;
} Loop;

/* Acting on presses */

static void
press_in_dialog (Ui *ui, guint key)
{
  gboolean agrees = key == 'y' || key == PRESS_ENTER;
  gboolean declines = key == 'n' || key == PRESS_ESCAPE;

  if (key == 'q')
    ui->is_done = TRUE;
  else if (session_seat_get_question (ui->seat) == NULL && (agrees || declines || key == ' '))
    session_notices_close (ui->notices);
  else if (agrees || declines)
    session_seat_answer (ui->seat, agrees);
}

/* The same key leads from the puzzles' board back to the last opponent. */
static void
toggle_puzzles (Ui *ui)
{
  gboolean is_solving =
      ui->view == ui->home && session_activity_at (ui->table) == SESSION_ACTIVITY_PUZZLES;

  ui_go_home (ui);
  session_activity_begin (is_solving ? SESSION_ACTIVITY_PLAY : SESSION_ACTIVITY_PUZZLES, ui->seat);
}

static void
press_anywhere (Ui *ui, Press press)
{
  GListModel *tables = parlor_game_get_all_tables (parlor_table_get_game (ui->table));

  switch (press.key) {
  case 'q':
    ui->is_done = TRUE;
    break;
  case PRESS_ESCAPE:
    ui_go_home (ui);
    break;
  case '?':
    pager_open_help (ui);
    break;
  case '#':
    ui->toggles_numbers = !ui->toggles_numbers;
    break;
  case 'g':
    picker_open (ui);
    break;
  case 'f':
    friend_view_open (ui);
    break;
  case 's':
    record_view_open (ui);
    break;
  case 'o':
    choices_view_open (ui);
    break;
  case 'p':
    choices_view_open_progress (ui);
    break;
  case 'z':
    toggle_puzzles (ui);
    break;
  case '[':
  case ']':
    session_seat_select (ui->seat, lookup_neighbor (ui->table, press.key == ']' ? 1 : -1));
    break;
  case '{':
  case '}':
    session_family_step (ui->seat, press.key == '}' ? 1 : -1);
    break;
  case PRESS_TAB:
    if (lookup_item (tables, press.index) != NULL)
      session_seat_select (ui->seat, lookup_item (tables, press.index));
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
  return (Press) { PRESS_NOTHING };
}

static void
choose_home (Ui *ui)
{
  ui_set_home (ui, session_is_vacant (ui->table) ? &friend_view : &board_view);
}

static void
act (Ui *ui, Press press)
{
  choose_home (ui);
  /* Text that is pasted must not be obeyed letter by letter. */
  if (press.is_pasted && ui_get_dialog (ui) == NULL &&
      (ui->view == ui->home || ui->view == &friend_view))
    friend_view_open_paste (ui);
  if (press.is_pasted && (ui_get_dialog (ui) != NULL || !ui->view->takes_text))
    return;

  if (ui_get_dialog (ui) == NULL)
    press = typing_filter (ui, press);
  if (press.key == PRESS_CLICK)
    press = resolve_click (ui, press);
  if (press.key == PRESS_ERASE && !ui->view->takes_text)
    press.key = PRESS_ESCAPE;
  if (press.key == PRESS_NOTHING)
    return;

  ui_say (ui, NULL);
  if (ui_get_dialog (ui) != NULL)
    press_in_dialog (ui, press.key);
  else if (!ui->view->press (ui, press))
    press_anywhere (ui, press);
}

/* Reading presses */

static gboolean
changes_something (const Ui *ui, guint key)
{
  gboolean is_dropping =
      ui->view == ui->home && parlor_game_get_gravity (parlor_table_get_game (ui->table));

  if (key == PRESS_DOWN)
    return is_dropping;
  if (key < 0x80 && strchr ("ad[]{},.", (int) key) != NULL)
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
    if (press.key == PRESS_NOTHING)
      continue;

    if (press.is_pasted || (loop->ui.view->takes_text && press.key != PRESS_ENTER)) {
      g_array_append_val (loop->waiting, press);
      continue;
    }

    /* After a stall, what was typed meanwhile says nothing of the pauses in it. */
    if (press.key != loop->repeat.last.key)
      release_kept_press (loop, press.key);
    if (repeat_admit (&loop->repeat, press, changes_something (&loop->ui, press.key),
                      g_get_monotonic_time ()))
      g_array_append_val (loop->waiting, press);
  }
  release_kept_press (loop, PRESS_NOTHING);
}

/* What is typed ahead of a change is meant for the table after it, and likewise for a view that is
 * loading. A stalled service must not keep anyone from leaving, though. */
static gboolean
must_wait (const Ui *ui)
{
  return !parlor_client_get_stalled (ui->client) &&
         (session_seat_is_changing (ui->seat) || session_seat_is_recalling (ui->seat) ||
          (ui->view->is_loading != NULL && ui->view->is_loading (ui)));
}

static void
act_on_presses (Loop *loop)
{
  Ui *ui = &loop->ui;

  while (loop->waiting->len > 0 && !ui->is_done && !must_wait (ui)) {
    Press press = g_array_index (loop->waiting, Press, 0);

    g_array_remove_index (loop->waiting, 0);
    act (ui, press);
  }
}

/* The loop */

static void
on_wake (gpointer data)
{
  ((Loop *) data)->wake_timer = 0;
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
on_resize (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

static void
redraw (Ui *ui)
{
  int message_row;
  g_autoptr (Canvas) canvas = frame_draw (ui, screen_measure (), &message_row);

  screen_show (canvas, message_row);
}

static void
turn (Loop *loop)
{
  choose_home (&loop->ui);
  redraw (&loop->ui);
  if (loop->wake_timer == 0 && (loop->repeat.is_kept || loop->waiting->len > 0))
    loop->wake_timer = g_timeout_add_once (WAKE_MS, on_wake, loop);

  g_main_context_iteration (NULL, TRUE);
  read_presses (loop);
  act_on_presses (loop);
}

gboolean
terminal_game_run (SessionSeat *seat, GError **error)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Press));
  Loop loop = { .waiting = waiting };
  /* These come before ncurses starts, which then leaves their signals alone. */
  guint sources[] = {
    g_unix_signal_add (SIGINT, on_stop, &loop.ui),
    g_unix_signal_add (SIGTERM, on_stop, &loop.ui),
    g_unix_signal_add (SIGHUP, on_stop, &loop.ui),
    g_unix_signal_add (SIGWINCH, on_resize, NULL),
    g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR | G_IO_NVAL, on_input, &loop.ui),
  };
  gboolean is_open = screen_open ();

  if (is_open) {
    ui_init (&loop.ui, seat, &board_view);
    g_signal_connect_swapped (seat, "reviewing", G_CALLBACK (review_view_open), &loop.ui);
    while (!loop.ui.is_done)
      turn (&loop);
    screen_close ();
    ui_clear (&loop.ui);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_source_remove (sources[i]);
  g_clear_handle_id (&loop.wake_timer, g_source_remove);
  return is_open || output_fail (error, _ ("The terminal can’t be set up. Try --plain."));
}
