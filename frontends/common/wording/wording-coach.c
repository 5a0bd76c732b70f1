/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The values of moves, and what a review says of them. */

#include "wording.h"

#include <glib/gi18n-lib.h>

/* An estimate nearer to 0 than this favours nobody. */
#define EVEN_ESTIMATE 10
/* With more moves than this, a value on every cell would hide the board. */
#define MAX_SHOWN_VALUES 9

/* The mover's own moves to the end, this one included; 0 unless a win or a loss is proved. */
static guint
count_moves_to_end (ParlorEvaluation *evaluation)
{
  return (parlor_evaluation_get_plies (evaluation) + 1) / 2;
}

/* In hundredths. */
static int
get_estimate (ParlorEvaluation *evaluation)
{
  return parlor_evaluation_get_estimate (evaluation) / 10;
}

static char *
word_estimate (int estimate)
{
  if (estimate >= EVEN_ESTIMATE)
    /* Translators: A move's value where nothing is proved. %+d is from +10 to +99. */
    return g_strdup_printf (_ ("looks good (%+d)"), estimate);
  if (estimate <= -EVEN_ESTIMATE)
    /* Translators: A move's value where nothing is proved. %+d is from -10 to -99. */
    return g_strdup_printf (_ ("looks bad (%+d)"), estimate);
  /* Translators: A move's value where nothing is proved. %+d is from -9 to +9. */
  return g_strdup_printf (_ ("looks even (%+d)"), estimate);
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
    return word_estimate (get_estimate (evaluation));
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
    return g_strdup_printf ("%+d", get_estimate (evaluation));
  }
}

const char *
wording_verdict (ParlorReviewStep *step)
{
  ParlorOutcome outcome = parlor_evaluation_get_outcome (parlor_review_step_get_played (step));

  switch (parlor_review_step_get_verdict (step)) {
  case PARLOR_VERDICT_BEST:
    return C_ ("verdict", "Best");
  case PARLOR_VERDICT_SLOWER:
    return outcome == PARLOR_OUTCOME_LOSS ? C_ ("verdict", "Loses sooner")
                                          : C_ ("verdict", "Wins later");
  case PARLOR_VERDICT_DOUBTFUL:
    return C_ ("verdict", "Doubtful");
  case PARLOR_VERDICT_MISTAKE:
    return C_ ("verdict", "Mistake");
  default:
    return C_ ("verdict", "Good");
  }
}

/* The texts of one player's marks. */
static char *
join_texts (GPtrArray *marks, guint player)
{
  g_autoptr (GString) paragraph = g_string_new (NULL);

  for (guint i = 0; marks != NULL && i < marks->len; i++) {
    const char *text = parlor_mark_get_text (marks->pdata[i]);

    if (text != NULL && parlor_mark_get_player (marks->pdata[i]) == player)
      g_string_append_printf (paragraph, "%s%s", paragraph->len > 0 ? " " : "", text);
  }
  return paragraph->len > 0 ? g_strdup (paragraph->str) : NULL;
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

/* Values */

static gboolean
are_equal (ParlorEvaluation *one, ParlorEvaluation *other)
{
  return parlor_evaluation_get_outcome (one) == parlor_evaluation_get_outcome (other) &&
         count_moves_to_end (one) == count_moves_to_end (other) &&
         get_estimate (one) == get_estimate (other);
}

guint
wording_count_best (GPtrArray *values)
{
  guint count = 0;

  while (count < values->len && are_equal (values->pdata[0], values->pdata[count]))
    count++;
  return count;
}

guint
wording_count_shown (GPtrArray *values)
{
  guint count = 0;

  if (values->len <= MAX_SHOWN_VALUES)
    return values->len;

  /* Of many moves that are as bad as the worst, any few would seem to be singled out. */
  while (count < WORDING_MAX_BEST_MOVES &&
         !are_equal (values->pdata[count], values->pdata[values->len - 1]))
    count++;
  return count;
}

static char *
name_best_moves (ParlorGame *game, GPtrArray *values)
{
  guint count = wording_count_best (values);
  g_auto (GStrv) names = g_new0 (char *, WORDING_MAX_BEST_MOVES + 2);

  for (guint i = 0; i < MIN (count, WORDING_MAX_BEST_MOVES); i++)
    names[i] = wording_move_name (game, parlor_evaluation_get_move (values->pdata[i]));
  if (count > WORDING_MAX_BEST_MOVES) {
    guint n_more = count - WORDING_MAX_BEST_MOVES;

    /* Translators: The end of a list of moves, such as "a1, b2 or 3 others". */
    names[WORDING_MAX_BEST_MOVES] =
        g_strdup_printf (ngettext ("%u other", "%u others", n_more), n_more);
  }
  return wording_choices ((const char *const *) names);
}

char *
wording_analysis (ParlorGame *game, GPtrArray *values)
{
  if (values == NULL || values->len == 0)
    return g_strdup (_ ("Analyzing…"));

  g_autofree char *moves = name_best_moves (game, values);
  g_autofree char *value = wording_evaluation (game, values->pdata[0]);

  if (values->len > 1 && wording_count_best (values) == values->len)
    /* Translators: %s is a value, such as "loss in 1". */
    return g_strdup_printf (_ ("No move is better than another: %s."), value);
  if (parlor_evaluation_get_outcome (values->pdata[0]) == PARLOR_OUTCOME_LOSS)
    /* Translators: %s is one or more moves, such as "b2 or c3". */
    return g_strdup_printf (_ ("Every move loses to perfect play. The best try is %s."), moves);
  /* Translators: Moves, such as "b2 or c3", and their value, such as "win in 5". */
  return g_strdup_printf (_ ("Best is %1$s: %2$s."), moves, value);
}

/* Reasons */

gboolean
wording_had_better (ParlorReviewStep *step)
{
  return step != NULL && *parlor_review_step_get_proof (step) != NULL;
}

GPtrArray *
wording_pick_reason (GPtrArray *marks, gboolean is_against)
{
  GPtrArray *picked = g_ptr_array_new_with_free_func ((GDestroyNotify) parlor_mark_unref);

  for (guint i = 0; i < marks->len; i++) {
    ParlorMark *mark = marks->pdata[i];
    gboolean is_first = parlor_mark_get_text (mark) != NULL;

    if (is_first && picked->len > 0)
      break;
    if (picked->len > 0 || (is_first && parlor_mark_is_warning (mark) == is_against))
      g_ptr_array_add (picked, parlor_mark_ref (mark));
  }
  return picked;
}

static char *
word_reason (GPtrArray *marks, gboolean is_against)
{
  g_autoptr (GPtrArray) picked = wording_pick_reason (marks, is_against);

  return picked->len > 0 ? g_strdup (parlor_mark_get_text (picked->pdata[0])) : NULL;
}

/* What the values alone say of a poor move. */
static const char *
word_shortfall (ParlorReviewStep *step)
{
  ParlorOutcome played = parlor_evaluation_get_outcome (parlor_review_step_get_played (step));

  if (played == PARLOR_OUTCOME_UNKNOWN)
    return _ ("Another move looks stronger.");
  if (parlor_review_step_get_verdict (step) == PARLOR_VERDICT_SLOWER)
    return played == PARLOR_OUTCOME_WIN
               ? _ ("This still wins, but another move wins sooner.")
               : _ ("Every move loses here, but another holds out longer.");
  return played == PARLOR_OUTCOME_LOSS ? _ ("With perfect play, this move loses.")
                                       : _ ("With perfect play, this move gives up the win.");
}

char *
wording_reason (ParlorReviewStep *step)
{
  gboolean is_poor = wording_had_better (step);
  char *reason = word_reason (parlor_review_step_get_reasons (step), is_poor);
  gboolean is_slower = parlor_review_step_get_verdict (step) == PARLOR_VERDICT_SLOWER;

  return reason == NULL && (is_poor || is_slower) ? g_strdup (word_shortfall (step)) : reason;
}

char *
wording_better (ParlorGame *game, ParlorReviewStep *step)
{
  GPtrArray *best = parlor_review_step_get_best (step);
  g_autofree char *moves = name_best_moves (game, best);
  g_autofree char *value = wording_evaluation (game, best->pdata[0]);
  /* Translators: Moves, such as "b2 or c3", and their value, such as "win in 4". */
  g_autofree char *better = g_strdup_printf (_ ("Best was %1$s: %2$s."), moves, value);
  g_autofree char *why = word_reason (parlor_review_step_get_best_reasons (step), FALSE);

  return g_strjoin (" ", better, why, NULL);
}

char *
wording_hint (ParlorGame *game, const char *move, GPtrArray *reasons)
{
  g_autofree char *name = wording_move_name (game, move);
  /* Translators: %s is a move, such as "column 4" or "b2". */
  g_autofree char *hint = g_strdup_printf (_ ("Hint: %s."), name);
  g_autofree char *why = word_reason (reasons, FALSE);

  return g_strjoin (" ", hint, why, NULL);
}
