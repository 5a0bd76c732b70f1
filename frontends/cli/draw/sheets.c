/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Passages that both the commands and the full-screen game show. Each adds to a canvas. */

#include "sheets.h"

#include "board.h"
#include "charts.h"
#include "pieces.h"
#include "session-progress.h"
#include "text.h"
#include "wording-friend.h"

#include <glib/gi18n.h>

#define MOVE_GAP 2
#define MOST_VALUES 100
#define N_BEST_VALUES 10

static void
add_player (Canvas *canvas, ParlorTable *table, guint player)
{
  ParlorGame *game = parlor_table_get_game (table);
  gboolean is_to_move = parlor_table_get_to_move (table) == player;
  int names = MAX (text_width (wording_player (1, table)), text_width (wording_player (2, table)));
  guint left = wording_pieces_left (game, parlor_table_get_position (table), player);
  g_autofree char *figure = wording_says_you (table) && parlor_table_get_friend (table) == NULL
                                ? wording_player_figure (player, table)
                                : NULL;
  guint starter = parlor_table_get_starter (table);
  const char *color = wording_color (game, starter, player);
  int y = canvas->height;
  int x = 2 + names + 1;

  /* On the terminal's own ground a black stone might well look white. */
  canvas_put (canvas, 0, y,
              piece_ink (game, starter, player) | STYLE_BOLD | (color != NULL ? STYLE_ON_WOOD : 0),
              piece_sign (game, starter, player));
  canvas_put (canvas, 2, y, is_to_move ? STYLE_BOLD : INK_PLAIN, wording_player (player, table));
  if (color != NULL)
    x = 1 + canvas_put (canvas, x + 1, y, STYLE_DIM, color);
  /* Beside the color there is no room for it. */
  if (color != NULL && figure != NULL)
    canvas_put (canvas, 2, y + 1, STYLE_DIM, figure);
  else if (figure != NULL)
    x = 1 + canvas_put (canvas, x + 1, y, STYLE_DIM, figure);
  else if (parlor_game_get_counts_pieces (game) && parlor_table_get_puzzle (table) == NULL)
    /* Translators: How many pieces a player has not played yet. */
    x = 1 +
        canvas_printf (canvas, x + 1, y, STYLE_DIM, ngettext ("%u left", "%u left", left), left);
  if (is_to_move)
    canvas_put (canvas, x, y, INK_ACCENT, "◂");
}

static void
add_ending (Canvas *canvas, ParlorTable *table)
{
  GPtrArray *parts = parlor_table_get_score_parts (table);
  guint score = parlor_table_get_score (table);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *rating = wording_rating_change (table);

  canvas_add_paragraph (canvas, 0, INK_PLAIN, rating);
  if (score > 0) {
    /* Translators: The title of the sum of a round's points. */
    g_ptr_array_add (rows, g_strdup_printf ("%'6u\t%s", score, _ ("Score")));
    for (guint i = 0; i < parts->len; i++)
      g_ptr_array_add (rows,
                       g_strdup_printf ("%'6u\t%s", parlor_score_part_get_points (parts->pdata[i]),
                                        parlor_score_part_get_text (parts->pdata[i])));
    canvas_add_columns (canvas, 0, rows, STYLE_BOLD);
  }

  for (guint flag = 1; flag <= PARLOR_ACHIEVEMENTS_RANK; flag <<= 1)
    if (parlor_table_get_achievements (table) & flag)
      canvas_add_paragraph (canvas, 0, INK_GOOD, wording_achievement (flag));
}

void
sheets_add_state (Canvas *canvas, ParlorTable *table)
{
  gboolean is_over = parlor_table_get_to_move (table) == 0;
  g_autofree char *puzzle = parlor_table_get_puzzle (table) != NULL ? wording_puzzle (table) : NULL;
  g_autofree char *limits =
      wording_limits (parlor_table_get_game (table), parlor_table_get_position (table));
  g_autofree char *prospect = wording_prospect (table);
  g_autofree char *next_rank = prospect != NULL ? wording_next_rank (table) : NULL;
  g_autofree char *parting = wording_parting_result (table);

  add_player (canvas, table, 1);
  add_player (canvas, table, 2);
  canvas_add_gap (canvas);
  canvas_add_paragraph (canvas, 0, STYLE_BOLD | (is_over ? INK_ACCENT : INK_PLAIN),
                        wording_table_state (table));

  if (is_over)
    add_ending (canvas, table);
  else
    canvas_add_paragraph (canvas, 0, INK_PLAIN, limits);
  canvas_add_paragraph (canvas, 0, INK_PLAIN, parting);
  canvas_add_paragraph (canvas, 0, INK_ACCENT, wording_request (table));
  canvas_add_paragraph (canvas, 0, STYLE_DIM, wording_connection (table));
  canvas_add_paragraph (canvas, 0, STYLE_DIM, wording_delivery (table, FALSE));
  canvas_add_paragraph (canvas, 0, INK_PLAIN, puzzle);
  canvas_add_paragraph (canvas, 0, INK_PLAIN, prospect);
  canvas_add_paragraph (canvas, 0, STYLE_DIM, next_rank);
  if (puzzle == NULL)
    canvas_add_paragraph (canvas, 0, STYLE_DIM, wording_round_standing (table));
}

void
sheets_add_moves (Canvas *canvas, ParlorGame *game, ParlorPosition *position, MovesView view)
{
  const char *const *moves = parlor_position_get_moves (position);
  int n_moves = (int) parlor_position_get_n_moves (position);
  int top = canvas->height;
  int longest = 0;
  int number_width = n_moves < 100 ? 2 : 3;
  int pitch, per_row, first_row;

  for (int i = 0; i < n_moves; i++)
    longest = MAX (longest, text_width (moves[i]));
  pitch = number_width + (int) strlen (". ") + longest + MOVE_GAP;
  /* An even number keeps each side's moves in columns of their own. */
  per_row = 2 * MAX ((canvas->width + MOVE_GAP) / (2 * pitch), 1);
  first_row =
      ((view.current > 0 ? (int) view.current : n_moves) + per_row - 1) / per_row - view.max_rows;
  first_row = view.max_rows > 0 ? MAX (first_row, 0) : 0;
  if (view.places != NULL)
    g_array_set_size (view.places, n_moves);

  for (int i = first_row * per_row; i < n_moves; i++) {
    Rect place = { i % per_row * pitch, top + i / per_row - first_row, longest, 1 };
    Style style = piece_ink (game, parlor_position_get_starter (position),
                             parlor_position_get_mover (position, i));

    place.x = canvas_printf (canvas, place.x, place.y, STYLE_DIM, "%*d. ", number_width, i + 1);
    canvas_put (canvas, place.x, place.y, style | (i + 1 == (int) view.current ? STYLE_REVERSE : 0),
                moves[i]);
    if (view.places != NULL)
      g_array_index (view.places, Rect, i) = place;
  }
}

static void
add_figure (const char *title, const char *value, gpointer rows)
{
  g_ptr_array_add (rows, g_strjoin ("\t", title, value, NULL));
}

void
sheets_add_statistics (Canvas *canvas, ParlorTable *table)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  wording_figures (table, wording_result (PARLOR_STATE_PLAYER1_WON, FALSE, table),
                   wording_result (PARLOR_STATE_PLAYER2_WON, FALSE, table), add_figure, rows);
  canvas_add_columns (canvas, 0, rows, INK_PLAIN);
}

void
sheets_add_values (Canvas *canvas, ParlorGame *game, GPtrArray *values)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  /* On a large board the best moves would scroll away. */
  for (guint i = 0; i < (values->len > MOST_VALUES ? N_BEST_VALUES : values->len); i++) {
    g_autofree char *value = wording_evaluation (game, values->pdata[i]);

    g_ptr_array_add (
        rows, g_strdup_printf ("%s\t%s", parlor_evaluation_get_move (values->pdata[i]), value));
  }
  canvas_add_columns (canvas, 0, rows, STYLE_BOLD);
}

/* Progress */

static void
add_trend (Canvas *canvas, const char *title, char *text, GArray *values, int chart_rows)
{
  g_autofree char *line = g_strdup_printf (C_ ("status", "%1$s: %2$s"), title, text);

  if (canvas->height > 2 && chart_rows > 0)
    canvas_add_gap (canvas);
  canvas_add_paragraph (canvas, 0, INK_PLAIN, line);
  charts_add_trend (canvas, values, chart_rows);
  g_array_unref (values);
  g_free (text);
}

void
sheets_add_progress (Canvas *canvas, ParlorGame *game, ParlorProgress *progress, int chart_rows)
{
  GPtrArray *rival = parlor_progress_get_rival_ratings (progress);
  GPtrArray *puzzles = parlor_progress_get_puzzle_ratings (progress);

  add_trend (canvas, _ ("Against the Rival"), wording_rating_trend (rival),
             session_progress_list_ratings (rival), chart_rows);
  if (parlor_game_get_puzzle_table (game) != NULL)
    add_trend (canvas, _ ("At Puzzles"), wording_rating_trend (puzzles),
               session_progress_list_ratings (puzzles), chart_rows);
  add_trend (canvas, _ ("Recent Rounds"), wording_recent_accuracy (progress),
             session_progress_list_accuracies (progress), chart_rows);
}

/* Help */

static void
add_heading (Canvas *canvas, const char *heading, gboolean is_plain)
{
  int y = canvas->height + 1;
  int end = canvas_put (canvas, 0, y, INK_ACCENT | STYLE_BOLD, heading);

  if (!is_plain)
    canvas_fill (canvas, (Rect) { end + 1, y, canvas->width, 1 }, STYLE_DIM, "─");
}

static void
add_diagram_in_words (Canvas *canvas, ParlorGame *game, const Scene *scene)
{
  g_autofree char *board = wording_board (game, scene->position, NULL);

  canvas_add_paragraph (canvas, 2, INK_PLAIN, board);
  if (scene->targets != NULL && *scene->targets != NULL) {
    g_autofree char *cells = wording_list (scene->targets);
    /* Translators: %s lists the cells that a diagram of the help marks, such as "a1, c3". */
    g_autofree char *text = g_strdup_printf (_ ("Marked in the diagram: %s."), cells);

    canvas_add_paragraph (canvas, 2, INK_PLAIN, text);
  }
}

static void
add_page (Canvas *canvas,
          ParlorGame *game,
          ParlorHelpPage *page,
          ParlorPosition *position,
          gboolean is_plain)
{
  const char *const *targets = parlor_help_page_get_cells (page);

  canvas_add_gap (canvas);
  canvas_add_paragraph (canvas, 0, STYLE_BOLD, parlor_help_page_get_title (page));
  canvas_add_paragraph (canvas, 0, INK_PLAIN, parlor_help_page_get_body (page));

  if (position == NULL)
    return;

  if (is_plain)
    add_diagram_in_words (canvas, game, &(Scene) { .position = position, .targets = targets });
  else
    board_add_compact (canvas, game,
                       &(Scene) { .position = position, .is_painted = TRUE, .targets = targets });
}

static void
add_levels (Canvas *canvas, ParlorGame *game, gboolean is_plain)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  for (const char *const *level = parlor_game_get_levels (game); *level != NULL; level++) {
    ParlorTable *table = parlor_game_get_table (game, *level);
    const char *description = table != NULL ? wording_description (table) : NULL;

    if (description != NULL)
      g_ptr_array_add (rows, g_strdup_printf ("%s\t%s", wording_level (*level), description));
  }

  if (rows->len > 0) {
    add_heading (canvas, _ ("Levels"), is_plain);
    canvas_add_gap (canvas);
    canvas_add_columns (canvas, 0, rows, INK_PLAIN);
  }
}

void
sheets_add_help (Canvas *canvas, ParlorGame *game, const Diagrams *diagrams, gboolean is_plain)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_ref (parlor_game_get_help_pages (game));
  const char *topic = "";

  canvas_add_paragraph (canvas, 0, STYLE_BOLD, parlor_game_get_name (game));
  canvas_add_paragraph (canvas, 0, INK_PLAIN, parlor_game_get_summary (game));

  for (guint i = 0; i < pages->len; i++) {
    if (!g_str_equal (topic, parlor_help_page_get_topic (pages->pdata[i]))) {
      topic = parlor_help_page_get_topic (pages->pdata[i]);
      add_heading (canvas, wording_topic (topic), is_plain);
    }
    add_page (canvas, game, pages->pdata[i], diagrams_get (diagrams, i), is_plain);
  }
  add_levels (canvas, game, is_plain);
}

/* History */

char *
sheets_round_titles (ParlorTable *table)
{
  return g_strjoin ("\t", C_ ("history", "Round"), C_ ("history", "Ended"),
                    C_ ("history", "Result"), C_ ("history", "Moves"),
                    parlor_table_get_keeps_score (table) ? _ ("Score") : "", NULL);
}

char *
sheets_round_row (ParlorTable *table, ParlorRound *round)
{
  g_autofree char *ended = g_date_time_format (parlor_round_get_ended (round), "%F %R");
  g_autofree char *score = g_strdup_printf ("%'u", parlor_round_get_score (round));
  const char *note = parlor_table_get_keeps_score (table) ? score : "";

  if (parlor_round_get_standing (round) != PARLOR_STANDING_COUNTED)
    note = wording_standing (parlor_round_get_standing (round));
  return g_strdup_printf ("%" G_GUINT64_FORMAT "\t%s\t%s\t%u\t%s", parlor_round_get_id (round),
                          ended, wording_round_result (round, table),
                          g_strv_length ((GStrv) parlor_round_get_moves (round)), note);
}
