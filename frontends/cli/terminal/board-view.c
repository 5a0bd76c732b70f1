/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "board-view.h"

#include "aim.h"
#include "board-style.h"
#include "draw/sheets.h"
#include "draw/text.h"
#include "pager.h"
#include "session-activity.h"
#include "session-choices.h"
#include "session-family.h"
#include "stage.h"
#include "wording-friend.h"

#include <glib/gi18n.h>

static gboolean
is_over (const Ui *ui)
{
  return parlor_table_get_to_move (ui->table) == 0;
}

static gboolean
has_gone_wrong (const Ui *ui)
{
  return session_has_gone_wrong (ui->table);
}

static gboolean
is_puzzle (const Ui *ui)
{
  return session_activity_at (ui->table) == SESSION_ACTIVITY_PUZZLES;
}

static gboolean
can_go_to_puzzles (const Ui *ui)
{
  return !is_puzzle (ui) && session_activity_is_offered (SESSION_ACTIVITY_PUZZLES, ui->seat);
}

static gboolean
has_round_ended (const Ui *ui)
{
  return is_over (ui) && !is_puzzle (ui);
}

static gboolean
can_review (const Ui *ui)
{
  return is_over (ui) && !has_gone_wrong (ui);
}

static gboolean
can_start_anew (const Ui *ui)
{
  return !is_over (ui) && !is_puzzle (ui) && !session_is_linked (ui->table);
}

static gboolean
has_choices (const Ui *ui)
{
  return session_choices_get_title (ui->table) != NULL;
}

static gboolean
is_running (const Ui *ui)
{
  return !is_over (ui);
}

static gboolean
can_get_advice (const Ui *ui)
{
  return is_running (ui) && !session_is_forbidden (ui->table, PARLOR_ACTION_ADVICE);
}

static gboolean
can_redo (const Ui *ui)
{
  return is_running (ui) && session_activity_at (ui->table) == SESSION_ACTIVITY_PLAY;
}

static gboolean
has_friend (const Ui *ui)
{
  return session_is_linked (ui->table);
}

static gboolean
can_resign_to_friend (const Ui *ui)
{
  return is_running (ui) && has_friend (ui);
}

static gboolean
is_asked (const Ui *ui)
{
  return session_find_objection (ui->table, "allow") == NULL;
}

static gboolean
has_asked (const Ui *ui)
{
  return !is_asked (ui) && session_find_objection (ui->table, "decline") == NULL;
}

static gboolean
is_looking_back (const Ui *ui)
{
  return session_look_back_get_position (ui->look_back) != NULL;
}

static gboolean
can_show_threats (const Ui *ui)
{
  return can_get_advice (ui) && parlor_game_get_has_overlay (parlor_table_get_game (ui->table));
}

static gboolean
has_variants (const Ui *ui)
{
  return session_family_has_choice (ui->client, parlor_table_get_game (ui->table));
}

static gboolean
has_stones (const Ui *ui)
{
  return board_style_has_stones (parlor_table_get_game (ui->table));
}

/* Drawing */

static void
add_details (Ui *ui, Canvas *details, int room, GArray *places)
{
  const SessionAdvice *advice = session_coach_get_advice (ui->coach);
  g_autofree char *said = session_coach_word (ui->coach, SESSION_ADVICE_ANALYSIS);
  g_autofree char *tally = wording_record (ui->table);
  g_autoptr (GString) record = g_string_new (tally);
  ParlorPosition *earlier = session_look_back_get_position (ui->look_back);

  if (said == NULL)
    said = session_coach_word (ui->coach, SESSION_ADVICE_OVERLAY);
  if (earlier == NULL && advice->values != NULL)
    sheets_add_values (details, parlor_table_get_game (ui->table), advice->values);
  else if (earlier == NULL)
    canvas_add_paragraph (details, 0, INK_PLAIN, said);
  if (details->height > 0)
    return;

  /* Where the tally is too long for one line, it breaks between its parts and not within one. */
  if (text_width (record->str) > details->width)
    g_string_replace (record, C_ ("list separator", ", "), "\n", 0);
  canvas_add_paragraph (details, 0, INK_PLAIN, record->str);
  canvas_add_gap (details);
  sheets_add_moves (details, parlor_table_get_game (ui->table), ui->cursor.position,
                    (MovesView) { MAX (room - details->height, 1),
                                  earlier != NULL ? parlor_position_get_n_moves (earlier) : 0,
                                  places });
}

/* What the panel does not say of the friend; or NULL. */
static char *
word_friend (Ui *ui, gboolean has_panel)
{
  g_autofree char *last_round = session_friend_word_last_round (ui->friend);
  gboolean is_away = wording_delivery (ui->table, FALSE) != NULL;
  GString *text = g_string_new (NULL);

  wording_append (text, " ", last_round);
  if (!has_panel || wording_request (ui->table) == NULL)
    wording_append (text, " ", session_friend_word_request (ui->friend));
  if (!is_away)
    wording_append (text, " ", session_friend_word_delivery (ui->friend));
  else if (!has_panel)
    wording_append (text, " ", wording_connection (ui->table));
  if (!has_panel && text->len > 0)
    wording_append (text, " · ", wording_table_state (ui->table));
  return g_string_free (text, text->len == 0);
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

  if (session_look_back_get_position (ui->look_back) != NULL)
    return session_look_back_word (ui->look_back);
  if (has_gone_wrong (ui) && cursor->n_unlanded == 0)
    return session_refutation_word (ui->refutation);
  if (has_friend (ui) && (last = word_friend (ui, has_panel)) != NULL)
    return g_steal_pointer (&last);
  if (!has_panel)
    return g_strdup (wording_table_state (ui->table));
  if (n_landed == 0)
    return g_strdup (wording_introduction (ui->table));

  last = wording_move (game, cursor->position, n_landed - 1, ui->table);
  if (move != NULL && !parlor_table_get_thinking (ui->table))
    destination = wording_destination (game, cursor->position, move);
  if (destination == NULL)
    return g_steal_pointer (&last);
  return g_strdup_printf ("%s\n[%s] %s", last, move, destination);
}

static void
add_move_spots (Ui *ui, Rect area, const GArray *places)
{
  for (guint i = 0; i < places->len; i++) {
    Rect place = g_array_index (places, Rect, i);

    if (place.y < area.height)
      ui_add_spot (ui, (Rect) { area.x + place.x, area.y + place.y, place.width, place.height },
                   PRESS_ITEM, (int) i + 1);
  }
}

/* What is shown in place of the table's position, if anything is. */
static Scene
find_aside (Ui *ui)
{
  const SessionAdvice *advice = session_refutation_get_advice (ui->refutation);

  if (is_looking_back (ui) || ui->cursor.n_unlanded > 0)
    return (Scene) { session_look_back_get_position (ui->look_back) };
  return (Scene) { session_refutation_get_position (ui->refutation), .marks = advice->reasons,
                   .n_numbered = advice->n_numbered };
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
    .cursor = !is_over (ui) || cursor->is_walking || !session_entry_is_empty (&ui->entry)
                  ? cursor_get_cell (&ui->cursor)
                  : NULL,
    .is_walking = cursor->is_walking,
    .waiting_player =
        is_persons_turn && cursor->n_unlanded == 0 ? parlor_table_get_to_move (ui->table) : 0,
    .targets = (const char *const *) advice->cells,
    .marks = advice->cells != NULL ? advice->reasons : advice->overlay,
    .values = advice->values,
    .n_unlanded = cursor->n_unlanded,
    .fallen = cursor->fallen,
  };
  Scene aside = find_aside (ui);
  Rect panel = stage_draw_board (ui, canvas, area, aside.position != NULL ? &aside : &scene);
  g_autoptr (GArray) places = g_array_new (FALSE, TRUE, sizeof (Rect));
  g_autoptr (Canvas) state = canvas_new (stage_panel_width (panel));
  g_autoptr (Canvas) details = canvas_new (stage_panel_width (panel));

  if (panel.width > 0) {
    sheets_add_state (state, ui->table);
    add_details (ui, details, stage_panel_room (panel, state), places);
    add_move_spots (ui, stage_draw_panel (canvas, panel, state, details), places);
  }
  ui->caption = word_situation (ui, panel.width > 0);
}

static const Shortcut shortcuts[] = {
  { "Esc", NC_ ("key", "Back to the round"), PRESS_ESCAPE, is_looking_back },
  { "Y", NC_ ("key", "Allow"), 'y', is_asked },
  { "N", NC_ ("key", "Decline"), 'n', is_asked },
  { "N", NC_ ("key", "Withdraw"), 'n', has_asked },
  { "Enter", NC_ ("key", "Next round"), 'n', has_round_ended },
  { "Enter", NC_ ("key", "Try again"), 'u', has_gone_wrong },
  { "N", NC_ ("key", "Next puzzle"), 'n', is_puzzle },
  { "V", NC_ ("key", "Review"), 'v', can_review },
  { "N", NC_ ("key", "New"), 'n', can_start_anew },
  { "U", NC_ ("key", "Undo"), 'u', is_running },
  { "H", NC_ ("key", "Hint"), 'h', can_get_advice },
  { "X", NC_ ("key", "Resign"), 'x', can_resign_to_friend },
  { "F", NC_ ("key", "Friend"), 'f', has_friend },
  { "O", NC_ ("key", "Options"), 'o', has_choices },
  { "Z", NC_ ("key", "Leave puzzles"), 'z', is_puzzle },
  { "G", NC_ ("key", "Game"), 'g' },
  { "[ ]", NC_ ("key", "Level"), ']' },
  { "{ }", NC_ ("key", "Variant"), '}', has_variants },
  { "E", NC_ ("key", "Analyze"), 'e', can_get_advice },
  { "R", NC_ ("key", "Redo"), 'r', can_redo },
  { "T", NC_ ("key", "Threats"), 't', can_show_threats },
  { "S", NC_ ("key", "Record"), 's' },
  { "Z", NC_ ("key", "Puzzles"), 'z', can_go_to_puzzles },
  { "P", NC_ ("key", "Progress"), 'p' },
  { "Y", NC_ ("key", "Study"), 'y' },
  { "#", NC_ ("key", "Numbers"), '#', has_stones },
  { ", .", NC_ ("key", "Look back"), ',' },
  { NULL },
};

/* Input */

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
    if (is_asked (ui) || has_asked (ui))
      session_seat_act (ui->seat, "decline");
    else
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
    session_coach_toggle (ui->coach, SESSION_ADVICE_HINT);
    break;
  case 'm':
    session_coach_tell_move (ui->coach);
    break;
  case 'y':
    if (is_asked (ui))
      session_seat_act (ui->seat, "allow");
    else
      session_activity_begin (SESSION_ACTIVITY_STUDY, ui->seat);
    break;
  case 'e':
    session_coach_toggle (ui->coach, SESSION_ADVICE_ANALYSIS);
    break;
  case 't':
    session_coach_toggle (ui->coach, SESSION_ADVICE_OVERLAY);
    break;
  case 'v':
    session_seat_review_last (ui->seat);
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

/* Whatever else is pressed ends it. What would play does only that. */
static gboolean
press_to_look_back (Ui *ui, Press press)
{
  gboolean is_arrow = is_looking_back (ui) && (press.key == PRESS_LEFT || press.key == PRESS_RIGHT);

  if (press.key == ',' || press.key == '.' || is_arrow)
    session_look_back_step (ui->look_back, press.key == ',' || press.key == PRESS_LEFT ? -1 : 1);
  else if (press.key == PRESS_ITEM)
    session_look_back_go_to (ui->look_back, press.index);
  else
    return session_look_back_end (ui->look_back) && (press.key < 'a' || press.key > '~');
  return TRUE;
}

static gboolean
press (Ui *ui, Press press)
{
  g_autofree char *move = NULL;

  if (press_to_look_back (ui, press))
    return TRUE;
  if (!aim_press (ui, ui->cursor.position, press, &move))
    return press_letter (ui, press.key);

  if (move != NULL && (!is_over (ui) || g_unichar_isdigit (press.key) || press.key == PRESS_TYPED))
    session_seat_play (ui->seat, move);
  else if (move != NULL && g_get_monotonic_time () - ui->cursor.changed_at > SESSION_RESULT_PAUSE)
    session_seat_go_on (ui->seat);
  return TRUE;
}

const View board_view = { draw, press, shortcuts, .has_board = TRUE };
