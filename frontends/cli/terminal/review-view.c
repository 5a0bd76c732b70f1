/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "review-view.h"

#include "aim.h"
#include "draw/charts.h"
#include "draw/pieces.h"
#include "progress-bar.h"
#include "session-commentary.h"
#include "session-review.h"
#include "stage.h"
#include "wording.h"

#include <glib/gi18n.h>

#define GRAPH_HALF_HEIGHT 2
#define PAGE_MOVES 10

/* NULL until it has something to show. */
static SessionReview *
get_session (const Ui *ui)
{
  SessionReview *session = ui->view_state;

  return session_review_get_scene (session) != NULL ? session : NULL;
}

/* Drawing */

static void
add_summary (SessionReview *session, Canvas *canvas)
{
  const SessionRound *round = session_review_get_round (session);
  GPtrArray *steps = session_review_get_steps (session);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *lessons = session_commentary_word_lessons (round, steps);

  for (guint player = 1; player <= 2; player++) {
    g_autofree char *accuracy = session_commentary_word_accuracy (steps, player);

    g_ptr_array_add (rows,
                     g_strdup_printf ("%s %s\t%s", piece_sign (round->game, round->starter, player),
                                      session_round_word_player (round, player),
                                      accuracy != NULL ? accuracy : "…"));
  }
  canvas_add_columns (canvas, 0, rows, INK_PLAIN);

  if (session_review_get_progress (session) >= 0) {
    g_autofree char *bar =
        progress_bar_draw (session_review_get_progress (session), MAX (canvas->width, 1));

    canvas_add_paragraph (canvas, 0, INK_ACCENT, bar);
  } else {
    canvas_add_paragraph (canvas, 0, STYLE_DIM, lessons);
  }
}

static void
add_graph (SessionReview *session, Canvas *canvas)
{
  const SessionRound *round = session_review_get_round (session);
  GPtrArray *steps = session_review_get_steps (session);
  int move = (int) session_review_get_scene (session)->move;
  int room = (int) charts_count_values (canvas->width);
  int first = CLAMP (move - room / 2, 0, MAX ((int) steps->len - room, 0));

  charts_add_values (canvas, round->game, round->starter, steps, first, move - 1,
                     GRAPH_HALF_HEIGHT);
}

/* The last that is on the board is in brackets. */
static char *
word_line (const SessionScene *scene, ParlorGame *game)
{
  GString *text = g_string_new (scene->line_title);

  g_string_append_c (text, ':');
  for (guint i = scene->stem; i < parlor_position_get_n_moves (scene->line); i++) {
    gboolean is_current = i + 1 - scene->stem == scene->advice.n_numbered;

    g_string_append_printf (text, is_current ? " [%s%s]" : " %s%s",
                            piece_sign (game, parlor_position_get_starter (scene->line),
                                        parlor_position_get_mover (scene->line, i)),
                            parlor_position_get_moves (scene->line)[i]);
  }
  return g_string_free (text, FALSE);
}

static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  SessionReview *session = get_session (ui);

  if (session == NULL)
    return;

  const SessionScene *scene = session_review_get_scene (session);
  guint mover =
      session_scene_takes_move (scene) ? parlor_position_get_to_move (scene->position) : 0;
  Scene board = { .position = scene->position,
                  .cursor = mover != 0 || !session_entry_is_empty (&ui->entry)
                                ? cursor_get_cell (&ui->cursor)
                                : NULL,
                  .is_walking = ui->cursor.is_walking,
                  .waiting_player = mover,
                  .targets = (const char *const *) scene->advice.cells,
                  .marks = scene->advice.reasons,
                  .values = scene->advice.values,
                  .n_numbered = scene->advice.n_numbered };
  Rect panel = stage_draw_board (ui, canvas, area, &board);
  g_autoptr (Canvas) lesson = canvas_new (stage_panel_width (panel));
  g_autoptr (Canvas) round = canvas_new (stage_panel_width (panel));

  canvas_add_paragraph (lesson, 0,
                        STYLE_BOLD | (scene->mode == SESSION_MODE_SOLVED ? INK_GOOD : INK_ACCENT),
                        scene->title);
  canvas_add_paragraph (lesson, 0, INK_PLAIN, scene->text);
  if (scene->mode == SESSION_MODE_ROUND) {
    add_summary (session, round);
    add_graph (session, round);
  }
  stage_draw_panel (canvas, panel, lesson, round);

  if (panel.width == 0)
    ui->caption = g_strjoin (" ", scene->title, scene->text, NULL);
  else if (scene->line != NULL)
    ui->caption = word_line (scene, parlor_table_get_game (ui->table));
}

/* Input */

static const struct {
  guint key;
  const char *action;
} keys[] = {
  { PRESS_LEFT, "previous" },
  { 'a', "previous" },
  { ',', "previous" },
  { 'u', "previous" },
  { PRESS_WHEEL_UP, "previous" },
  { PRESS_RIGHT, "next" },
  { 'd', "next" },
  { '.', "next" },
  { 'r', "next" },
  { PRESS_WHEEL_DOWN, "next" },
  { ' ', "next" },
  { PRESS_HOME, "first" },
  { PRESS_END, "last" },
  { PRESS_UP, "line-previous" },
  { PRESS_DOWN, "line-next" },
  { 'm', "lesson" },
  { 'f', "find" },
  { 'w', "best" },
  { 'y', "study" },
  { 'e', "values" },
  { 't', "try-again" },
  { PRESS_ESCAPE, "leave" },
};

static gboolean
can (const Ui *ui, const char *action)
{
  return get_session (ui) != NULL &&
         g_action_group_get_action_enabled (G_ACTION_GROUP (get_session (ui)), action);
}

/* Down may be held to step along a line, so here it drops no disc. */
static gboolean
press_to_play (Ui *ui, SessionReview *session, Press press)
{
  const SessionScene *scene = session_review_get_scene (session);
  gboolean picks =
      press.key == PRESS_CELL || press.key == PRESS_TYPED || g_unichar_isdigit (press.key);
  gboolean drops =
      press.key == PRESS_DOWN && parlor_game_get_gravity (parlor_table_get_game (ui->table));
  g_autofree char *move = NULL;

  if (drops || !(picks || session_scene_takes_move (scene)) ||
      !aim_press (ui, scene->position, press, &move))
    return FALSE;
  if (move != NULL)
    session_review_play (session, move);
  return TRUE;
}

static gboolean
press (Ui *ui, Press press)
{
  SessionReview *session = get_session (ui);

  if (press.key == 'v')
    ui_go_home (ui);
  if (press.key == 'v' || session == NULL || (press.key == PRESS_ESCAPE && !can (ui, "leave")))
    return press.key == 'v';
  if (press_to_play (ui, session, press))
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (keys[i].key == press.key) {
      session_review_act (session, keys[i].action);
      return TRUE;
    }
  }

  const SessionScene *scene = session_review_get_scene (session);

  if (press.key == PRESS_ENTER)
    session_review_act (session, scene->offers[0].action);
  else if (press.key == PRESS_PAGE_UP || press.key == PRESS_PAGE_DOWN)
    session_review_go_to (session,
                          (int) scene->move + keys_scroll_distance (press.key, PAGE_MOVES));
  else
    return FALSE;
  return TRUE;
}

static gboolean
is_loading (const Ui *ui)
{
  return session_review_is_loading (ui->view_state);
}

static gboolean
is_in (const Ui *ui, SessionMode mode)
{
  return get_session (ui) != NULL && session_review_get_scene (get_session (ui))->mode == mode;
}

static gboolean
is_in_round (const Ui *ui)
{
  return is_in (ui, SESSION_MODE_ROUND);
}

static gboolean
is_studying (const Ui *ui)
{
  return is_in (ui, SESSION_MODE_STUDY);
}

static gboolean
is_playing (const Ui *ui)
{
  return is_in (ui, SESSION_MODE_QUIZ) || is_studying (ui);
}

static gboolean
can_find (const Ui *ui)
{
  return can (ui, "find") && !is_in (ui, SESSION_MODE_QUIZ) && !is_in (ui, SESSION_MODE_SOLVED);
}

static gboolean
can_show_best (const Ui *ui)
{
  return can (ui, "best") && !is_in (ui, SESSION_MODE_BEST);
}

static gboolean
can_step_along (const Ui *ui)
{
  return !is_playing (ui) && get_session (ui) != NULL &&
         session_review_get_scene (get_session (ui))->line != NULL;
}

static gboolean
has_lesson (const Ui *ui)
{
  return can (ui, "lesson") && !is_playing (ui);
}

static const Shortcut shortcuts[] = {
  { "Enter", NC_ ("key", "Play"), PRESS_ENTER, is_playing },
  { "U R", NC_ ("key", "Step"), 'u', is_studying },
  { "← →", NC_ ("key", "Step"), PRESS_RIGHT, is_in_round },
  { "↑ ↓", NC_ ("key", "Line"), PRESS_DOWN, can_step_along },
  { "M", NC_ ("key", "Lesson"), 'm', has_lesson },
  { "F", NC_ ("key", "Find better"), 'f', can_find },
  { "W", NC_ ("key", "Best"), 'w', can_show_best },
  { "Y", NC_ ("key", "Study"), 'y', is_in_round },
  { "T", NC_ ("key", "Try again"), 't' },
  { "E", NC_ ("key", "Analyze"), 'e', is_studying },
  { NULL },
};

/* Opening */

static const View view = { draw, press, shortcuts, g_object_unref, is_loading, .has_board = TRUE };

static void
on_changed (Ui *ui, const char *spoken, SessionReview *session)
{
  const SessionScene *scene = session_review_get_scene (session);

  if (session_scene_takes_move (scene))
    cursor_follow_to_block (&ui->cursor, scene->position);
}

void
review_view_open (Ui *ui, SessionRound *round)
{
  SessionReview *review = session_review_new (ui->seat, round);

  g_signal_connect_swapped (review, "changed", G_CALLBACK (on_changed), ui);
  ui_open_view (ui, &view, review);
}
