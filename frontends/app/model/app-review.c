/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Asks for the positions one after another, and then for the review, which may take seconds. */

#include "app-review.h"

struct _AppReview {
  GObject parent_instance;

  ParlorGame *game;
  guint starter;
  GStrv moves;
  GPtrArray *positions;
  GPtrArray *steps;
  ParlorSearch *search;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (AppReview, app_review, G_TYPE_OBJECT)

enum {
  CHANGED,
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void fetch_next (AppReview *self);

/* After a cancelled call the review is gone. */
static gboolean
has_failed (gpointer review, const GError *error)
{
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (review, signals[FAILED], 0, error);
  return error != NULL;
}

static void
on_reviewed (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *steps = parlor_game_review_finish (PARLOR_GAME (game), result, &error);

  if (has_failed (user_data, error))
    return;
  APP_REVIEW (user_data)->steps = steps;
  g_signal_emit (user_data, signals[CHANGED], 0);
}

static void
on_described (GObject *game, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  ParlorPosition *position = parlor_game_describe_finish (PARLOR_GAME (game), result, &error);

  if (has_failed (user_data, error))
    return;
  g_ptr_array_add (APP_REVIEW (user_data)->positions, position);
  fetch_next (user_data);
}

static void
fetch_next (AppReview *self)
{
  g_autofree char *moves = app_review_dup_moves (self, self->positions->len);

  if (self->positions->len <= app_review_get_n_moves (self)) {
    parlor_game_describe (self->game, self->starter, moves, self->cancellable, on_described, self);
    return;
  }
  parlor_game_review (self->game, self->starter, moves, self->search, self->cancellable,
                      on_reviewed, self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
app_review_finalize (GObject *object)
{
  AppReview *self = APP_REVIEW (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->search);
  g_clear_object (&self->game);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  g_ptr_array_unref (self->positions);
  g_strfreev (self->moves);
  G_OBJECT_CLASS (app_review_parent_class)->finalize (object);
}

static void
app_review_class_init (AppReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = app_review_finalize;

  signals[CHANGED] = g_signal_new ("changed", APP_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", APP_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
app_review_init (AppReview *self)
{
  self->positions = g_ptr_array_new_with_free_func ((GDestroyNotify) parlor_position_unref);
  self->search = parlor_search_new ();
  self->cancellable = g_cancellable_new ();
}

AppReview *
app_review_new (ParlorGame *game, guint starter, const char *const *moves)
{
  AppReview *self = g_object_new (APP_TYPE_REVIEW, NULL);

  self->game = g_object_ref (game);
  self->starter = starter;
  self->moves = g_strdupv ((char **) moves);
  fetch_next (self);
  return self;
}

guint
app_review_get_n_moves (AppReview *self)
{
  return g_strv_length (self->moves);
}

ParlorSearch *
app_review_get_search (AppReview *self)
{
  return self->search;
}

ParlorPosition *
app_review_get_position (AppReview *self, guint n_moves)
{
  return self->positions->len > app_review_get_n_moves (self) ? self->positions->pdata[n_moves]
                                                              : NULL;
}

GPtrArray *
app_review_get_steps (AppReview *self)
{
  return self->steps;
}

ParlorReviewStep *
app_review_get_step (AppReview *self, guint n_moves)
{
  if (self->steps == NULL || n_moves == 0 || n_moves > self->steps->len)
    return NULL;
  return self->steps->pdata[n_moves - 1];
}

char *
app_review_dup_moves (AppReview *self, guint n_moves)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < n_moves && self->moves[i] != NULL; i++)
    g_string_append_printf (list, i > 0 ? " %s" : "%s", self->moves[i]);
  return g_string_free (list, FALSE);
}
