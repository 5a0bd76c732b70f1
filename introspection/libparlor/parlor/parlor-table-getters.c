/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a table shows, read from the service's properties. */

#include "private/objects.h"
#include "private/table.h"
#include "private/values.h"

static guint
peek_uint (ParlorTable *self, const char *name)
{
  GVariant *value = parlor_object_peek (self, name);

  return value != NULL ? g_variant_get_uint32 (value) : 0;
}

static gint64
peek_int64 (ParlorTable *self, const char *name)
{
  GVariant *value = parlor_object_peek (self, name);

  return value != NULL ? (gint64) g_variant_get_uint64 (value) : 0;
}

const char *
parlor_table_get_domain (ParlorTable *self)
{
  return self->domain;
}

/**
 * parlor_table_get_id:
 * @self: a table
 *
 * Returns: [property@Table:id]
 */
const char *
parlor_table_get_id (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return self->id;
}

/**
 * parlor_table_get_game:
 * @self: a table
 *
 * Returns: (transfer none) (nullable): the game; `NULL` only once the program has let go of both
 *   the client and the game
 */
ParlorGame *
parlor_table_get_game (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return self->game;
}

/**
 * parlor_table_get_level:
 * @self: a table
 *
 * Returns: [property@Table:level]
 */
const char *
parlor_table_get_level (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return strrchr (self->id, '/') + 1;
}

/**
 * parlor_table_get_two_player:
 * @self: a table
 *
 * Returns: [property@Table:two-player]
 */
gboolean
parlor_table_get_two_player (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return g_str_equal (parlor_table_get_level (self), "two-player");
}

/**
 * parlor_table_get_description:
 * @self: a table
 *
 * Returns: (nullable): [property@Table:description]
 */
const char *
parlor_table_get_description (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  if (self->description == NULL)
    self->description = parlor_read_text (parlor_object_peek (self, "Description"), self->domain);
  return self->description;
}

/**
 * parlor_table_get_ranks:
 * @self: a table
 *
 * Returns: (transfer none): the ranks that can be earned here, lowest first
 */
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

/**
 * parlor_table_get_rank_score:
 * @self: a table
 * @rank: one of [method@Table.get_ranks]
 *
 * Returns: the score that earns the rank, or 0 if it can't be earned here
 */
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

/**
 * parlor_table_get_position:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:position]; add a reference to keep it past the next
 *   change
 */
ParlorPosition *
parlor_table_get_position (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  if (self->position == NULL) {
    g_autoptr (GVariant) values = parlor_object_dup_properties (PARLOR_OBJECT (self));
    self->position = parlor_position_read (values, NULL);
  }
  return self->position;
}

/**
 * parlor_table_get_moves:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:moves], which lasts as long as the position
 */
const char *const *
parlor_table_get_moves (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_position_get_moves (parlor_table_get_position (self));
}

/**
 * parlor_table_get_legal_moves:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:legal-moves], which lasts as long as the position
 */
const char *const *
parlor_table_get_legal_moves (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_position_get_legal_moves (parlor_table_get_position (self));
}

/**
 * parlor_table_get_board:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:board], which lasts as long as the position
 */
const char *const *
parlor_table_get_board (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_position_get_board (parlor_table_get_position (self));
}

/**
 * parlor_table_get_starter:
 * @self: a table
 *
 * Returns: [property@Table:starter]
 */
guint
parlor_table_get_starter (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return peek_uint (self, "Starter");
}

/**
 * parlor_table_get_to_move:
 * @self: a table
 *
 * Returns: [property@Table:to-move]
 */
guint
parlor_table_get_to_move (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return peek_uint (self, "ToMove");
}

/**
 * parlor_table_get_state:
 * @self: a table
 *
 * Returns: [property@Table:state]
 */
ParlorState
parlor_table_get_state (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return parlor_read_word (PARLOR_TYPE_STATE, parlor_object_peek_string (self, "State"));
}

/**
 * parlor_table_get_thinking:
 * @self: a table
 *
 * Returns: [property@Table:thinking]
 */
gboolean
parlor_table_get_thinking (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return self->thinking;
}

/**
 * parlor_table_get_running:
 * @self: a table
 *
 * Returns: [property@Table:running]
 */
gboolean
parlor_table_get_running (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return self->running;
}

/**
 * parlor_table_get_resigned:
 * @self: a table
 *
 * Returns: [property@Table:resigned]
 */
gboolean
parlor_table_get_resigned (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_object_peek_boolean (self, "Resigned");
}

/**
 * parlor_table_get_score:
 * @self: a table
 *
 * Returns: [property@Table:score]
 */
guint
parlor_table_get_score (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return peek_uint (self, "Score");
}

/**
 * parlor_table_get_score_parts:
 * @self: a table
 *
 * Returns: (transfer none) (element-type ParlorScorePart): [property@Table:score-parts]
 */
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

/**
 * parlor_table_get_achievements:
 * @self: a table
 *
 * Returns: [property@Table:achievements]
 */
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

/**
 * parlor_table_get_standing:
 * @self: a table
 *
 * Returns: [property@Table:standing]
 */
ParlorStanding
parlor_table_get_standing (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return parlor_read_word (PARLOR_TYPE_STANDING, parlor_object_peek_string (self, "Standing"));
}

/**
 * parlor_table_get_at_stake:
 * @self: a table
 *
 * Returns: [property@Table:at-stake]
 */
gboolean
parlor_table_get_at_stake (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_object_peek_boolean (self, "AtStake");
}

/**
 * parlor_table_get_can_undo:
 * @self: a table
 *
 * Returns: [property@Table:can-undo]
 */
gboolean
parlor_table_get_can_undo (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_object_peek_boolean (self, "CanUndo");
}

/**
 * parlor_table_get_can_redo:
 * @self: a table
 *
 * Returns: [property@Table:can-redo]
 */
gboolean
parlor_table_get_can_redo (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_object_peek_boolean (self, "CanRedo");
}

/**
 * parlor_table_get_statistics:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:statistics]
 */
ParlorStatistics *
parlor_table_get_statistics (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  if (self->statistics == NULL)
    self->statistics = parlor_statistics_read (parlor_object_peek (self, "Statistics"), NULL);
  return self->statistics;
}

/**
 * parlor_table_get_rank:
 * @self: a table
 *
 * Returns: (nullable): [property@Table:rank]
 */
const char *
parlor_table_get_rank (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  const char *rank = parlor_object_peek_string (self, "Rank");

  return *rank != '\0' ? rank : NULL;
}

/**
 * parlor_table_get_revision:
 * @self: a table
 *
 * Returns: [property@Table:revision]
 */
gint64
parlor_table_get_revision (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return peek_int64 (self, "Revision");
}

/**
 * parlor_table_get_updated:
 * @self: a table
 *
 * Returns: [property@Table:updated]
 */
gint64
parlor_table_get_updated (ParlorTable *self)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), 0);

  return peek_int64 (self, "Updated");
}
