/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Decides what each cell of a scene shows. */

#include "looks.h"

#include "board-style.h"
#include "text.h"
#include "wording.h"

#define DIGITS "0123456789"

typedef struct {
  const Layout *layout;
  const Scene *scene;
  ParlorGame *game;
  Look *looks;
} Survey;

static Look *
look_at (const Survey *survey, const char *cell)
{
  int index = cell != NULL ? parlor_game_find_cell (survey->game, cell) : -1;

  /* One spare look takes what is said of a cell that does not exist. */
  return &survey->looks[index >= 0 ? (guint) index : parlor_game_get_n_cells (survey->game)];
}

static void
bracket (Look *look, Brackets brackets, Style style)
{
  if (brackets >= look->brackets) {
    look->brackets = brackets;
    look->brackets_style = style;
  }
}

static void
bracket_all (const Survey *survey, const char *const *cells, Brackets brackets, Style style)
{
  for (; cells != NULL && *cells != NULL; cells++)
    bracket (look_at (survey, *cells), brackets, style);
}

static void
look_at_moves (const Survey *survey)
{
  const Scene *scene = survey->scene;
  const char *const *cells = parlor_position_get_move_cells (scene->position);
  guint n_moves = parlor_position_get_n_moves (scene->position);
  guint n_landed = n_moves - scene->n_unlanded;
  guint n_numbered = scene->n_numbered;
  guint column, row, layer;

  if (n_numbered == 0 && scene->has_move_numbers && board_style_has_stones (survey->game))
    n_numbered = n_landed == n_moves ? n_moves : 0;

  for (guint i = n_landed; i < n_moves; i++)
    look_at (survey, cells[i])->owner = 0;

  for (guint i = 1; i <= n_numbered; i++)
    look_at (survey, cells[n_moves - n_numbered + i - 1])->number = i;

  if (scene->n_unlanded == 0) {
    if (n_moves > 0)
      bracket (look_at (survey, cells[n_moves - 1]), BRACKETS_LAST_MOVE, STYLE_BOLD);
    bracket_all (survey, parlor_position_get_winning_cells (scene->position), BRACKETS_WIN,
                 STYLE_BOLD);
  } else if (parlor_game_locate_cell (survey->game, cells[n_landed], &column, &row, &layer)) {
    row = parlor_game_get_rows (survey->game) - 1 - scene->fallen;
    look_at (survey, parlor_game_get_cell_at (survey->game, column, row, layer))->owner =
        parlor_position_get_mover (scene->position, n_landed);
  }
}

static void
look_at_mark (const Survey *survey, ParlorMark *mark)
{
  ParlorShape shape = parlor_mark_get_shape (mark);
  guint player = parlor_mark_get_player (mark);
  const char *label = parlor_mark_get_label (mark);
  guint starter = parlor_position_get_starter (survey->scene->position);
  const char *sign = player != 0 ? piece_sign (survey->game, starter, player) : "";
  Style style =
      (shape == PARLOR_SHAPE_DANGER ? INK_BAD : piece_ink (survey->game, starter, player)) |
      STYLE_BOLD;
  Brackets line = survey->layout->has_crossings ? BRACKETS_DOUBLE_LINE : BRACKETS_LINE;

  bracket_all (survey, parlor_mark_get_cells (mark),
               shape == PARLOR_SHAPE_LINE ? line : BRACKETS_TARGET, style);
  if (shape == PARLOR_SHAPE_LINE)
    return;

  for (const char *const *cell = parlor_mark_get_cells (mark); *cell != NULL; cell++) {
    Look *look = look_at (survey, *cell);
    gboolean is_shared = look->label[0] != '\0' && look->label_style != style;
    g_autofree char *before =
        g_strndup (look->label, is_shared ? g_utf8_skip[(guchar) *look->label] : 0);

    /* A small sign alone would pass for a piece, so it comes with the label or a question mark. */
    if (shape == PARLOR_SHAPE_DANGER)
      g_snprintf (look->label, sizeof look->label, "%s×", before);
    else if (label != NULL || is_shared)
      g_snprintf (look->label, sizeof look->label, "%s%s%s", before, sign,
                  label != NULL ? label : "");
    look->label_style = style;
  }
}

static void
drop_digits (char *text)
{
  char *digits = text + strcspn (text, DIGITS);
  const char *rest = digits + strspn (digits, DIGITS);

  memmove (digits, rest, strlen (rest) + 1);
}

static void
look_at_value (const Survey *survey, ParlorEvaluation *value)
{
  static const Style styles[] = {
    [PARLOR_OUTCOME_UNKNOWN] = INK_PLAIN,
    [PARLOR_OUTCOME_WIN] = INK_GOOD | STYLE_BOLD | STYLE_REVERSE,
    [PARLOR_OUTCOME_LOSS] = INK_BAD | STYLE_BOLD,
    [PARLOR_OUTCOME_DRAW] = STYLE_BOLD,
  };
  g_autofree char *label = wording_evaluation_short (value);
  Look *look = look_at (survey, parlor_position_get_cell_for_move (
                                    survey->scene->position, parlor_evaluation_get_move (value)));

  /* Half a number would be a wrong one, so where it does not fit, only the outcome shows. */
  if (text_width (label) > survey->layout->scale.width)
    drop_digits (label);

  /* Neighbors in narrow cells would run together. */
  g_strlcpy (look->label, label + (*label == '+' && survey->layout->scale.width <= 3),
             sizeof look->label);
  look->label_style = styles[parlor_evaluation_get_outcome (value)];
}

/* A line through several layers is hard to see unaided. */
static void
light_lines (const Survey *survey, const char *cursor)
{
  for (guint i = 0; i < parlor_game_get_n_lines (survey->game); i++) {
    const char *const *line = parlor_game_get_line (survey->game, i);

    if (g_strv_contains (line, cursor))
      for (; *line != NULL; line++)
        look_at (survey, *line)->is_lit = TRUE;
  }
}

Look *
looks_new (const Layout *layout, const Scene *scene)
{
  Look *looks = g_new0 (Look, parlor_game_get_n_cells (layout->game) + 1);
  const Survey *survey = &(Survey) { layout, scene, layout->game, looks };

  for (guint i = 0; i < parlor_game_get_n_cells (survey->game); i++) {
    const char *cell = parlor_game_get_cells (survey->game)[i];

    looks[i].owner = parlor_position_get_owner (scene->position, i);
    looks[i].is_forbidden = parlor_position_get_why_forbidden (scene->position, cell) != NULL;
  }
  for (const char *const *cell = parlor_position_get_legal_cells (scene->position); *cell != NULL;
       cell++)
    look_at (survey, *cell)->is_legal = TRUE;

  look_at_moves (survey);
  if (scene->n_unlanded == 0) {
    for (guint i = 0; scene->marks != NULL && i < scene->marks->len; i++)
      look_at_mark (survey, scene->marks->pdata[i]);
    for (guint i = 0; scene->values != NULL && i < wording_count_shown (scene->values); i++)
      look_at_value (survey, scene->values->pdata[i]);
    bracket_all (survey, scene->targets, BRACKETS_TARGET, STYLE_BOLD);
  }

  if (scene->cursor != NULL && (scene->is_walking || !parlor_game_get_gravity (survey->game)))
    bracket (look_at (survey, scene->cursor), BRACKETS_CURSOR, INK_ACCENT | STYLE_BOLD);
  if (scene->cursor != NULL && survey->layout->style == PARLOR_BOARD_STYLE_LAYERS)
    light_lines (survey, scene->cursor);

  return looks;
}
