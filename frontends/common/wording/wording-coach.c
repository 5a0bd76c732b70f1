/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The values of moves, and what a review says of them. */

#include "wording.h"

#include <glib/gi18n-lib.h>

/* An estimate nearer to 0 than this favours nobody. */
#define EVEN_ESTIMATE 100
#define MAX_BETTER_MOVES 4
#define ANY_PLAYER G_MAXUINT

/* The mover's own moves to the end, this one included; 0 unless a win or a loss is proved. */
static guint
count_moves_to_end (ParlorEvaluation *evaluation)
{
  return (parlor_evaluation_get_plies (evaluation) + 1) / 2;
}

static char *
word_estimate (int estimate)
{
  if (estimate >= EVEN_ESTIMATE)
    /* Translators: A move's value where nothing is proved. %+d is from +100 to +999. */
    return g_strdup_printf (_ ("better (%+d)"), estimate);
  if (estimate <= -EVEN_ESTIMATE)
    /* Translators: A move's value where nothing is proved. %+d is from -100 to -999. */
    return g_strdup_printf (_ ("worse (%+d)"), estimate);
  /* Translators: A move's value where nothing is proved. %+d is from -99 to +99. */
  return g_strdup_printf (_ ("about even (%+d)"), estimate);
}

char *
wording_evaluation (ParlorGame *game, ParlorEvaluation *evaluation)
{
  guint moves = count_moves_to_end (evaluation);
  gboolean is_exact = parlor_game_get_exact_plies (game) || moves == 1;

  switch (parlor_evaluation_get_outcome (evaluation)) {
  case PARLOR_OUTCOME_WIN:
    /* Translators: A move's value. %u counts the mover's own moves. */
    return g_strdup_printf (is_exact ? _ ("win in %u") : _ ("win within %u"), moves);
  case PARLOR_OUTCOME_LOSS:
    /* Translators: A move's value. %u counts the mover's own moves. */
    return g_strdup_printf (is_exact ? _ ("loss in %u") : _ ("loss within %u"), moves);
  case PARLOR_OUTCOME_DRAW:
    return g_strdup (C_ ("value of a move", "draw"));
  default:
    return word_estimate (parlor_evaluation_get_estimate (evaluation));
  }
}

char *
wording_evaluation_short (ParlorEvaluation *evaluation)
{
  guint moves = count_moves_to_end (evaluation);

  switch (parlor_evaluation_get_outcome (evaluation)) {
  case PARLOR_OUTCOME_WIN:
    /* Translators: "win in %u", in one letter and the number. */
    return g_strdup_printf (C_ ("short value", "W%u"), moves);
  case PARLOR_OUTCOME_LOSS:
    /* Translators: "loss in %u", in one letter and the number. */
    return g_strdup_printf (C_ ("short value", "L%u"), moves);
  case PARLOR_OUTCOME_DRAW:
    return g_strdup ("=");
  default:
    return g_strdup_printf ("%+d", parlor_evaluation_get_estimate (evaluation) / 10);
  }
}

const char *
wording_verdict (ParlorVerdict verdict)
{
  switch (verdict) {
  case PARLOR_VERDICT_BEST:
    return C_ ("verdict", "Best");
  case PARLOR_VERDICT_SLOWER:
    /* Translators: The move keeps the result, but wins later or loses sooner. */
    return C_ ("verdict", "Slower");
  case PARLOR_VERDICT_DOUBTFUL:
    return C_ ("verdict", "Doubtful");
  case PARLOR_VERDICT_MISTAKE:
    return C_ ("verdict", "Mistake");
  default:
    return C_ ("verdict", "Good");
  }
}

/* The texts of one player's marks, or of all. */
static char *
join_texts (GPtrArray *marks, guint player)
{
  g_autoptr (GString) paragraph = g_string_new (NULL);

  for (guint i = 0; marks != NULL && i < marks->len; i++) {
    const char *text = parlor_mark_get_text (marks->pdata[i]);

    if (text != NULL &&
        (player == ANY_PLAYER || parlor_mark_get_player (marks->pdata[i]) == player))
      g_string_append_printf (paragraph, "%s%s", paragraph->len > 0 ? " " : "", text);
  }
  return paragraph->len > 0 ? g_strdup (paragraph->str) : NULL;
}

char *
wording_marks (GPtrArray *marks)
{
  return join_texts (marks, ANY_PLAYER);
}

/* A game does not know who plays which side, so its texts can't say whose a threat is. */
char *
wording_overlay (GPtrArray *marks, ParlorTable *table)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint player = 0; player <= 2; player++) {
    g_autofree char *texts = join_texts (marks, player);

    if (texts != NULL && lines->len > 0)
      g_string_append_c (lines, '\n');
    if (texts != NULL && player == 0)
      g_string_append (lines, texts);
    else if (texts != NULL)
      g_string_append_printf (lines, C_ ("status", "%1$s: %2$s"), wording_player (player, table),
                              texts);
  }
  return g_strdup (lines->len > 0 ? lines->str : _ ("Neither side has a threat."));
}

static char *
word_better_moves (ParlorGame *game, ParlorReviewStep *step)
{
  GPtrArray *best = parlor_review_step_get_best (step);
  g_auto (GStrv) names = g_new0 (char *, MAX_BETTER_MOVES + 1);
  g_autofree char *choices = NULL;
  g_autofree char *value = NULL;

  for (guint i = 0; i < MIN (best->len, MAX_BETTER_MOVES); i++)
    names[i] = wording_move_name (game, parlor_evaluation_get_move (best->pdata[i]));
  choices = wording_choices ((const char *const *) names);
  value = wording_evaluation (game, best->pdata[0]);
  /* Translators: Moves, such as "b2 or c3", and their value, such as "win in 4". */
  return g_strdup_printf (_ ("Best was %1$s: %2$s."), choices, value);
}

gboolean
wording_had_better (ParlorReviewStep *step)
{
  ParlorVerdict verdict =
      step != NULL ? parlor_review_step_get_verdict (step) : PARLOR_VERDICT_GOOD;

  return verdict != PARLOR_VERDICT_GOOD && verdict != PARLOR_VERDICT_BEST &&
         parlor_review_step_get_best (step)->len > 0;
}

GPtrArray *
wording_pick_reasons (ParlorReviewStep *step)
{
  GPtrArray *all = parlor_review_step_get_reasons (step);
  GPtrArray *picked = g_ptr_array_new_with_free_func ((GDestroyNotify) parlor_mark_unref);

  for (guint i = 0; i < all->len; i++)
    if (!wording_had_better (step) || parlor_mark_is_warning (all->pdata[i]))
      g_ptr_array_add (picked, parlor_mark_ref (all->pdata[i]));
  return picked;
}

char *
wording_step (ParlorGame *game, ParlorReviewStep *step, const char *separator)
{
  g_autoptr (GPtrArray) marks = wording_pick_reasons (step);
  g_autofree char *reasons = wording_marks (marks);
  GString *text = g_string_new (reasons);

  if (wording_had_better (step)) {
    g_autofree char *better = word_better_moves (game, step);
    g_autofree char *why = wording_marks (parlor_review_step_get_best_reasons (step));

    wording_append (text, separator, better);
    wording_append (text, " ", why);
  }
  return g_string_free (text, FALSE);
}

char *
wording_hint (ParlorGame *game, const char *move, GPtrArray *reasons)
{
  g_autofree char *name = wording_move_name (game, move);
  /* Translators: %s is a move, such as "column 4" or "b2". */
  g_autofree char *hint = g_strdup_printf (_ ("Hint: %s."), name);
  g_autofree char *why = wording_marks (reasons);

  return g_strjoin (" ", hint, why, NULL);
}
