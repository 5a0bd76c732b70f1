/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a table shows, read from the service's properties. */

#include "private/objects.h"
#include "private/table.h"
#include "private/values.h"

static gint64
peek_int64 (ParlorTable *self, const char *name)
{
  GVariant *value = parlor_object_peek (self, name);

  return value != NULL ? (gint64) g_variant_get_uint64 (value) : 0;
}

const char *
parlor_table_get_id (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return self->id;
}

ParlorGame *
parlor_table_get_game (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return self->game;
}

const char *
parlor_table_get_level (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return strrchr (self->id, '/') + 1;
}

gboolean
parlor_table_get_two_player (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return g_str_equal (parlor_table_get_level (self), "two-player");
}

const char *
parlor_table_get_description (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  if (self->description == NULL)
    self->description = parlor_read_text (parlor_object_peek (self, "Description"), self->domain);
  return self->description;
}

const char *const *
parlor_table_get_ranks (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  if (self->ranks == NULL) {
    GVariant *scores = parlor_object_peek (self, "RankScores");
    gsize n_ranks = scores != NULL ? g_variant_n_children (scores) : 0;

    self->ranks = g_new0 (char *, n_ranks + 1);
    for (gsize i = 0; i < n_ranks; i++)
      g_variant_get_child (scores, i, "(su)", &self->ranks[i], NULL);
  }
  return (const char *const *) self->ranks;
}

guint
parlor_table_get_rank_score (ParlorTable *self, const char *rank)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  int index = parlor_strv_index ((GStrv) parlor_table_get_ranks (self), rank);
  guint score = 0;

  if (index >= 0)
    g_variant_get_child (parlor_object_peek (self, "RankScores"), index, "(su)", NULL, &score);
  return score;
}

ParlorPosition *
parlor_table_get_position (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  if (self->position == NULL) {
    g_autoptr (GVariant) values = parlor_object_dup_properties (PARLOR_OBJECT (self));
    self->position = parlor_position_read (values, self->domain);
  }
  return self->position;
}

const char *const *
parlor_table_get_moves (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_position_get_moves (parlor_table_get_position (self));
}

const char *const *
parlor_table_get_legal_moves (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_position_get_legal_moves (parlor_table_get_position (self));
}

const char *const *
parlor_table_get_board (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_position_get_board (parlor_table_get_position (self));
}

guint
parlor_table_get_starter (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return parlor_object_peek_uint (self, "Starter");
}

guint
parlor_table_get_to_move (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return parlor_object_peek_uint (self, "ToMove");
}

ParlorState
parlor_table_get_state (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return parlor_read_word (PARLOR_TYPE_STATE, parlor_object_peek_string (self, "State"));
}

gboolean
parlor_table_get_thinking (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  parlor_object_unpack (self);
  return self->thinking;
}

gboolean
parlor_table_get_running (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  parlor_object_unpack (self);
  return self->running;
}

gboolean
parlor_table_get_resigned (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_object_peek_boolean (self, "Resigned");
}

guint
parlor_table_get_score (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return parlor_object_peek_uint (self, "Score");
}

GPtrArray *
parlor_table_get_score_parts (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  if (self->score_parts == NULL)
    self->score_parts =
        parlor_read_list (parlor_object_peek (self, "ScoreParts"), parlor_score_part_read,
                          parlor_score_part_unref, self->domain);
  return self->score_parts;
}

ParlorAchievements
parlor_table_get_achievements (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  g_autoptr (GFlagsClass) class = g_type_class_ref (PARLOR_TYPE_ACHIEVEMENTS);
  GVariant *words = parlor_object_peek (self, "Achievements");
  ParlorAchievements achievements = PARLOR_ACHIEVEMENTS_NONE;

  for (gsize i = 0; words != NULL && i < g_variant_n_children (words); i++) {
    g_autoptr (GVariant) word = g_variant_get_child_value (words, i);
    const GFlagsValue *flag = g_flags_get_value_by_nick (class, g_variant_get_string (word, NULL));

    if (flag != NULL)
      achievements |= flag->value;
  }
  return achievements;
}

ParlorStanding
parlor_table_get_standing (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return parlor_read_word (PARLOR_TYPE_STANDING, parlor_object_peek_string (self, "Standing"));
}

gboolean
parlor_table_get_at_stake (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_object_peek_boolean (self, "AtStake");
}

gboolean
parlor_table_get_can_undo (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_object_peek_boolean (self, "CanUndo");
}

gboolean
parlor_table_get_can_redo (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_object_peek_boolean (self, "CanRedo");
}

ParlorStatistics *
parlor_table_get_statistics (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  if (self->statistics == NULL)
    self->statistics = parlor_statistics_read (parlor_object_peek (self, "Statistics"), NULL);
  return self->statistics;
}

const char *
parlor_table_get_rank (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  const char *rank = parlor_object_peek_string (self, "Rank");

  return *rank != '\0' ? rank : NULL;
}

gint64
parlor_table_get_revision (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return peek_int64 (self, "Revision");
}

gint64
parlor_table_get_updated (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return peek_int64 (self, "Updated");
}

const char *
parlor_table_get_fault (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  const char *fault = parlor_object_peek_string (self, "Fault");
  return *fault != '\0' ? fault : NULL;
}

guint
parlor_table_get_start (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return parlor_object_peek_uint (self, "Start");
}
