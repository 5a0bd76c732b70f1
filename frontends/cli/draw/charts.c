/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The graph of a round's value, and charts of figures over time. */

#include "charts.h"

#include "pieces.h"
#include "text.h"

#define AXIS_WIDTH 3
#define MAX_ESTIMATE 1000
#define TICK_EVERY 10
#define SCORE_ROWS 3
#define BARS_LEFT 7
#define EIGHTHS 8

const char *
charts_verdict_sign (ParlorVerdict verdict)
{
  switch (verdict) {
  case PARLOR_VERDICT_MISTAKE:
    return "×";
  case PARLOR_VERDICT_DOUBTFUL:
    return "?";
  case PARLOR_VERDICT_SLOWER:
    return "~";
  default:
    return " ";
  }
}

Style
charts_verdict_style (ParlorVerdict verdict)
{
  if (verdict == PARLOR_VERDICT_MISTAKE || verdict == PARLOR_VERDICT_DOUBTFUL)
    return INK_BAD | STYLE_BOLD;
  return (verdict == PARLOR_VERDICT_BEST ? INK_GOOD : INK_PLAIN) | STYLE_BOLD;
}

guint
charts_count_values (int width)
{
  return MAX (width - AXIS_WIDTH, 1);
}

static void
draw_value (Canvas *canvas, Rect column, ParlorReviewStep *step)
{
  ParlorEvaluation *played = parlor_review_step_get_played (step);
  int estimate = parlor_evaluation_get_estimate (played);
  guint mover = parlor_review_step_get_player (step);
  guint leader = estimate > 0 ? mover : 3 - mover;
  int half = column.height / 2;
  int height = (ABS (estimate) * half + MAX_ESTIMATE * 3 / 4) / MAX_ESTIMATE;
  gboolean is_proved = parlor_evaluation_get_outcome (played) != PARLOR_OUTCOME_UNKNOWN;
  ParlorVerdict verdict = parlor_review_step_get_verdict (step);
  Rect bar = { column.x, column.y + (leader == 1 ? half - height : half + 1), column.width,
               height };

  canvas_fill (canvas, bar, style_of_player (leader), is_proved ? "█" : "▒");
  canvas_fill (canvas, (Rect) { column.x, column.y + half, column.width, 1 }, STYLE_DIM,
               is_proved && estimate == 0 ? "═" : "─");
  if (*charts_verdict_sign (verdict) != ' ')
    canvas_put (canvas, column.x, column.y + half, charts_verdict_style (verdict),
                charts_verdict_sign (verdict));
}

guint
charts_add_values (Canvas *canvas,
                   ParlorGame *game,
                   guint starter,
                   GPtrArray *steps,
                   guint first,
                   int current,
                   int half_height)
{
  guint room = charts_count_values (canvas->width);
  guint count = MIN (steps->len - first, room);
  Rect column = { AXIS_WIDTH, canvas->height, steps->len * 2 <= room ? 2 : 1, half_height * 2 + 1 };
  int foot = column.y + column.height;

  canvas_fill (canvas, (Rect) { AXIS_WIDTH - 1, column.y, 1, column.height }, STYLE_DIM, "│");
  canvas_put (canvas, 0, column.y, INK_PLAYER1, piece_sign (game, starter, 1));
  canvas_put (canvas, 0, foot - 1, INK_PLAYER2, piece_sign (game, starter, 2));
  canvas_add_gap (canvas);

  for (guint i = first; i < first + count; i++, column.x += column.width) {
    if (steps->pdata[i] != NULL)
      draw_value (canvas, column, steps->pdata[i]);
    if (current < 0 && (i == 0 || (i + 1) % TICK_EVERY == 0))
      canvas_printf (canvas, column.x, foot, STYLE_DIM, "%u", i + 1);
    if ((int) i == current)
      canvas_put (canvas, column.x, foot, INK_ACCENT | STYLE_BOLD, "▲");
  }
  return count;
}

/* Adds a bar for each of the last values that fit. */
static void
add_bars (Canvas *canvas, const GArray *values, double low, double high, int n_rows)
{
  static const char *const bars[] = { " ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█" };
  int room = MAX (canvas->width - BARS_LEFT, 0);
  int step = (int) values->len * 2 <= room ? 2 : 1;
  int first = MAX ((int) values->len - room, 0);
  int top = canvas->height;

  canvas_printf (canvas, 0, top + n_rows - 1, STYLE_DIM, "%*.0f", BARS_LEFT - 2, low);
  canvas_printf (canvas, 0, top, STYLE_DIM, "%*.0f", BARS_LEFT - 2, high);
  canvas_fill (canvas, (Rect) { BARS_LEFT - 1, top, 1, n_rows }, STYLE_DIM, "│");

  for (int i = first; i < (int) values->len; i++) {
    double share = (g_array_index (values, double, i) - low) / (high - low);
    int eighths = (int) (share * (n_rows * EIGHTHS - 1)) + (share > 0);
    int x = BARS_LEFT + (i - first) * step;
    int y = top + n_rows - 1;

    canvas_put (canvas, x, y, STYLE_DIM, "·");
    for (; eighths > 0; eighths -= EIGHTHS, y--)
      canvas_put (canvas, x, y, INK_PLAYER1,
                  text_locale_is_utf8 () ? bars[MIN (eighths, EIGHTHS)] : "#");
  }
}

void
charts_add_scores (Canvas *canvas, GPtrArray *rounds)
{
  guint count = MIN (rounds->len, (guint) MAX (canvas->width - BARS_LEFT, 0) / 2);
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (double));
  double best = 0;

  for (guint i = 0; i < count; i++) {
    double score = parlor_round_get_score (rounds->pdata[i]);

    best = MAX (best, score);
    g_array_prepend_val (scores, score);
  }
  if (best > 0)
    add_bars (canvas, scores, 0, best, SCORE_ROWS);
}

void
charts_add_trend (Canvas *canvas, const GArray *values, int n_rows)
{
  double low = G_MAXDOUBLE, high = 0;

  for (guint i = 0; i < values->len; i++) {
    low = MIN (low, g_array_index (values, double, i));
    high = MAX (high, g_array_index (values, double, i));
  }
  if (high > low && n_rows > 1)
    add_bars (canvas, values, low, high, n_rows);
}
