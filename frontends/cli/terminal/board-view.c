/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "board-view.h"

#include "draw/sheets.h"
#include "draw/text.h"
#include "pager.h"
#include "review-view.h"
#include "session-family.h"
#include "stage.h"
#include "wording.h"

#include <glib/gi18n.h>

/* A key that was meant for the last move must not wipe the result away. */
#define RESULT_PAUSE (400 * G_TIME_SPAN_MILLISECOND)

static gboolean
is_over (const Ui *ui)
{
  return parlor_table_get_state (ui->table) != PARLOR_STATE_PLAYING;
}

static gboolean
is_running (const Ui *ui)
{
  return !is_over (ui);
}

static gboolean
can_show_threats (const Ui *ui)
{
  return is_running (ui) && parlor_game_get_has_overlay (parlor_table_get_game (ui->table));
}

static gboolean
has_variants (const Ui *ui)
{
  return session_family_has_choice (ui->client, parlor_table_get_game (ui->table));
}

/* Drawing */

static void
add_details (Ui *ui, Canvas *details, int room)
{
  const SessionAdvice *advice = session_coach_get_advice (ui->coach);
  g_autofree char *help = session_coach_word (ui->coach, SESSION_HELP_ANALYSIS);
  g_autofree char *tally = wording_record (ui->table);
  g_autoptr (GString) record = g_string_new (tally);

  if (help == NULL)
    help = session_coach_word (ui->coach, SESSION_HELP_OVERLAY);
  if (advice->values != NULL)
    sheets_add_values (details, parlor_table_get_game (ui->table), advice->values);
  else
    canvas_add_paragraph (details, 0, INK_PLAIN, help);
  if (details->height > 0)
    return;

  /* Where the tally is too long for one line, it breaks between its parts and not within one. */
  if (text_width (record->str) > details->width)
    g_string_replace (record, C_ ("list separator", ", "), "\n", 0);
  canvas_add_paragraph (details, 0, INK_PLAIN, record->str);
  canvas_add_gap (details);
  sheets_add_moves (details, ui->cursor.position, MAX (room - details->height, 1));
}

/* What the message's row says while there is no message. */
static char *
word_situation (Ui *ui, gboolean has_panel)
{
  Cursor *cursor = &ui->cursor;
  ParlorGame *game = parlor_table_get_game (ui->table);
  const char *move =
      parlor_position_get_move_for_cell (cursor->position, cursor_get_cell (&ui->cursor));
  guint n_landed = parlor_position_get_n_moves (cursor->position) - cursor->n_unlanded;
  g_autofree char *last = NULL;
  g_autofree char *destination = NULL;

  if (!has_panel)
    return g_strdup (wording_table_state (ui->table));
  if (n_landed == 0)
    return g_strdup (parlor_table_get_description (ui->table));

  last = wording_move (game, cursor->position, n_landed - 1, ui->table);
  if (move != NULL && !parlor_table_get_thinking (ui->table))
    destination = wording_destination (game, cursor->position, move);
  if (destination == NULL)
    return g_steal_pointer (&last);
  return g_strdup_printf ("%s\n[%s] %s", last, move, destination);
}

static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  Cursor *cursor = &ui->cursor;
  gboolean is_persons_turn =
      parlor_table_is_person (ui->table, parlor_table_get_to_move (ui->table));
  const SessionAdvice *advice = session_coach_get_advice (ui->coach);
  Scene scene = {
    .position = cursor->position,
    .cursor = !is_over (ui) || cursor->is_walking ? cursor_get_cell (&ui->cursor) : NULL,
    .is_walking = cursor->is_walking,
    .waiting_player =
        is_persons_turn && cursor->n_unlanded == 0 ? parlor_table_get_to_move (ui->table) : 0,
    .targets = (const char *const *) advice->cells,
    .marks = advice->cells != NULL ? advice->reasons : advice->overlay,
    .values = advice->values,
    .n_unlanded = cursor->n_unlanded,
    .fallen = cursor->fallen,
  };
  Rect panel = stage_draw_board (ui, canvas, area, &scene);
  g_autoptr (Canvas) state = canvas_new (stage_panel_width (panel));
  g_autoptr (Canvas) details = canvas_new (stage_panel_width (panel));

  if (panel.width > 0) {
    sheets_add_state (state, ui->table);
    add_details (ui, details, stage_panel_room (panel, state));
    stage_draw_panel (canvas, panel, state, details);
  }
  ui->caption = word_situation (ui, panel.width > 0);
}

static const Shortcut shortcuts[] = {
  { "Enter", NC_ ("key", "Next round"), 'n', is_over },
  { "V", NC_ ("key", "Review"), 'v', is_over },
  { "N", NC_ ("key", "New"), 'n', is_running },
  { "U", NC_ ("key", "Undo"), 'u', is_running },
  { "H", NC_ ("key", "Hint"), 'h', is_running },
  { "G", NC_ ("key", "Game"), 'g' },
  { "[ ]", NC_ ("key", "Level"), ']' },
  { "{ }", NC_ ("key", "Variant"), '}', has_variants },
  { "E", NC_ ("key", "Analyze"), 'e', is_running },
  { "R", NC_ ("key", "Redo"), 'r', is_running },
  { "T", NC_ ("key", "Threats"), 't', can_show_threats },
  { "S", NC_ ("key", "Record"), 's' },
  { NULL },
};

/* Moving about */

static void
move_cursor (Ui *ui, int right, int up, int deeper)
{
  Cursor *cursor = &ui->cursor;
  ParlorGame *game = parlor_table_get_game (ui->table);
  int columns = (int) parlor_game_get_columns (game);
  int layers = (int) parlor_game_get_layers (game);
  /* The layers lie side by side, so the cursor runs on from one into the next. */
  int layer = CLAMP ((int) cursor->layer + deeper, 0, layers - 1);
  int across = CLAMP (layer * columns + (int) cursor->column + right, 0, layers * columns - 1);

  cursor->column = across % columns;
  cursor->layer = across / columns;
  cursor->row = CLAMP ((int) cursor->row + up, 0, (int) parlor_game_get_rows (game) - 1);
  cursor->is_walking = FALSE;
}

static void
walk (Ui *ui, int right, int up)
{
  move_cursor (ui, right, up, 0);
  ui->cursor.is_walking = TRUE;
  ui_say (ui, wording_cell (parlor_table_get_game (ui->table), ui->cursor.position,
                            cursor_get_cell (&ui->cursor), ui->table));
}

static gboolean
press_to_move_about (Ui *ui, guint key)
{
  gboolean gravity = parlor_game_get_gravity (parlor_table_get_game (ui->table));

  if (key == PRESS_LEFT || key == 'a')
    move_cursor (ui, -1, 0, 0);
  else if (key == PRESS_RIGHT || key == 'd')
    move_cursor (ui, 1, 0, 0);
  else if (!gravity && (key == PRESS_UP || key == PRESS_DOWN))
    move_cursor (ui, 0, key == PRESS_UP ? 1 : -1, 0);
  else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
    move_cursor (ui, 0, 0, key == PRESS_PAGE_UP ? -1 : 1);
  else if (key == PRESS_SHIFT_LEFT || key == PRESS_SHIFT_RIGHT)
    walk (ui, key == PRESS_SHIFT_LEFT ? -1 : 1, 0);
  else if (key == PRESS_SHIFT_UP || key == PRESS_SHIFT_DOWN)
    walk (ui, 0, key == PRESS_SHIFT_UP ? 1 : -1);
  else
    return FALSE;
  return TRUE;
}

/* Playing */

static void
play_cell (Ui *ui, const char *cell)
{
  g_autofree char *move = typed_move_for_cell (parlor_table_get_game (ui->table), cell);

  cursor_point_at (&ui->cursor, cell);
  ui->cursor.is_walking = FALSE;
  session_seat_play (ui->seat, move);
}

static void
place (Ui *ui, const char *cell)
{
  if (!is_over (ui))
    play_cell (ui, cell);
  else if (g_get_monotonic_time () - ui->cursor.changed_at > RESULT_PAUSE)
    session_seat_start (ui->seat, 0);
}

static void
press_digit (Ui *ui, guint digit, int picked_block)
{
  Cursor *cursor = &ui->cursor;
  ParlorGame *game = parlor_table_get_game (ui->table);
  const char *cell = keypad_pick (game, cursor->position, digit, &picked_block);

  cursor->picked_block = picked_block;
  if (cell != NULL) {
    play_cell (ui, cell);
  } else if (picked_block != KEYPAD_NO_BLOCK) {
    g_autofree char *name = wording_block (game, picked_block);

    cursor_point_at (&ui->cursor, keypad_pick (game, cursor->position, 5, &picked_block));
    /* Translators: %s is a small board, such as "top left". */
    ui_say (ui, g_strdup_printf (_ ("Board: %s. Another digit picks its cell."), name));
  } else if (parlor_game_get_layers (game) > 1) {
    move_cursor (ui, 0, 0, (int) digit - 1 - (int) cursor->layer);
  } else if (parlor_game_get_gravity (game)) {
    session_seat_play (ui->seat, (char[]){ (char) ('0' + digit), '\0' });
  }
}

static void
read_board (Ui *ui)
{
  g_autofree char *text =
      wording_board (parlor_table_get_game (ui->table), ui->cursor.position, ui->table);

  pager_open_text (ui, text);
}

static gboolean
press_letter (Ui *ui, guint key)
{
  switch (key) {
  case 'n':
    session_seat_start (ui->seat, 0);
    break;
  case 'c':
    session_seat_start (ui->seat, 2);
    break;
  case 'u':
    session_seat_act (ui->seat, "undo");
    break;
  case 'r':
    session_seat_act (ui->seat, "redo");
    break;
  case 'x':
    session_seat_act (ui->seat, "resign");
    break;
  case 'h':
    session_coach_toggle (ui->coach, SESSION_HELP_HINT);
    break;
  case 'e':
    session_coach_toggle (ui->coach, SESSION_HELP_ANALYSIS);
    break;
  case 't':
    session_coach_toggle (ui->coach, SESSION_HELP_OVERLAY);
    break;
  case 'v':
    review_view_open (ui, NULL);
    break;
  case 'b':
    read_board (ui);
    break;
  case 'l':
    ui_say (ui,
            wording_last_move (parlor_table_get_game (ui->table), ui->cursor.position, ui->table));
    break;
  default:
    return FALSE;
  }
  return TRUE;
}

static gboolean
press (Ui *ui, Press press)
{
  int picked_block = ui->cursor.picked_block;

  ui->cursor.picked_block = KEYPAD_NO_BLOCK;
  if (press_to_move_about (ui, press.key))
    return TRUE;

  if (press.key == PRESS_ENTER || press.key == ' ' || press.key == PRESS_DOWN)
    place (ui, cursor_get_cell (&ui->cursor));
  else if (press.key == PRESS_CELL)
    place (ui, parlor_game_get_cells (parlor_table_get_game (ui->table))[press.index]);
  else if (press.key >= '0' && press.key <= '9')
    press_digit (ui, press.key - '0', picked_block);
  else
    return press_letter (ui, press.key);
  return TRUE;
}

const View board_view = { draw, press, shortcuts };
