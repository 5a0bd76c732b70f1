/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The puzzle at a table, and how the attempt at it stands. */

#include "private/values.h"

/**
 * ParlorPuzzle:
 *
 * The puzzle at a table, and how the attempt at it stands. It never changes.
 *
 * Since: 0.2
 */
struct _ParlorPuzzle {
  GVariant *variant;
  char *id;
  GStrv themes;
  guint start;
  guint within;
  guint moves_left;
  guint rating;
  ParlorPuzzleGoal goal;
  ParlorPuzzleSource source;
  ParlorPuzzleResult result;
  ParlorPuzzleCourse course;
  gboolean is_rated;
};

gpointer
parlor_puzzle_read (GVariant *variant, const char *domain)
{
  ParlorPuzzle *self = g_atomic_rc_box_new0 (ParlorPuzzle);

  self->variant = g_variant_ref (variant);
  self->id = parlor_lookup_string (variant, "Id");
  self->themes = parlor_lookup_strv (variant, "Themes");
  self->start = parlor_lookup_uint (variant, "Start");
  self->goal = parlor_lookup_word (variant, "Goal", PARLOR_TYPE_PUZZLE_GOAL);
  self->within = parlor_lookup_uint (variant, "Within");
  self->moves_left = parlor_lookup_uint (variant, "MovesLeft");
  self->rating = parlor_lookup_uint (variant, "Rating");
  self->source = parlor_lookup_word (variant, "Source", PARLOR_TYPE_PUZZLE_SOURCE);
  self->result = parlor_lookup_word (variant, "Result", PARLOR_TYPE_PUZZLE_RESULT);
  self->course = parlor_lookup_word (variant, "Course", PARLOR_TYPE_PUZZLE_COURSE);
  self->is_rated = parlor_lookup_boolean (variant, "Rated");
  return self;
}

static void
clear (gpointer data)
{
  ParlorPuzzle *self = data;

  g_variant_unref (self->variant);
  g_free (self->id);
  g_strfreev (self->themes);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorPuzzle, parlor_puzzle, clear)

const char *
parlor_puzzle_get_id (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->id != NULL ? self->id : "";
}

guint
parlor_puzzle_get_start (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->start;
}

ParlorPuzzleGoal
parlor_puzzle_get_goal (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->goal;
}

guint
parlor_puzzle_get_within (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->within;
}

guint
parlor_puzzle_get_moves_left (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->moves_left;
}

const char *const *
parlor_puzzle_get_themes (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->themes;
}

guint
parlor_puzzle_get_rating (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->rating;
}

ParlorPuzzleSource
parlor_puzzle_get_source (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->source;
}

ParlorPuzzleResult
parlor_puzzle_get_result (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->result;
}

ParlorPuzzleCourse
parlor_puzzle_get_course (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->course;
}

gboolean
parlor_puzzle_is_rated (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->is_rated;
}

GVariant *
parlor_puzzle_get_variant (ParlorPuzzle *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->variant;
}
