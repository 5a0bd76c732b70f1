/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A finished round from a table's history. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_ROUND (parlor_round_get_type ())

typedef struct _ParlorRound ParlorRound;

GType parlor_round_get_type (void);

/**
 * parlor_round_ref:
 * @self: a round
 *
 * Adds a reference.
 *
 * Returns: (transfer full): @self
 */
ParlorRound *parlor_round_ref (ParlorRound *self);

/**
 * parlor_round_unref:
 * @self: (transfer full): a round
 *
 * Drops a reference.
 */
void parlor_round_unref (ParlorRound *self);

/**
 * parlor_round_get_id:
 * @self: a round
 *
 * Returns: the number by which [method@Table.history] asks for older rounds
 */
guint64 parlor_round_get_id (ParlorRound *self);

/**
 * parlor_round_get_ended:
 * @self: a round
 *
 * Returns: (transfer none): when the round ended, in the local time zone
 */
GDateTime *parlor_round_get_ended (ParlorRound *self);

/**
 * parlor_round_get_starter:
 * @self: a round
 *
 * Returns: who moved first: 1 or 2
 */
guint parlor_round_get_starter (ParlorRound *self);

/**
 * parlor_round_get_moves:
 * @self: a round
 *
 * Returns: (transfer none): the moves
 */
const char *const *parlor_round_get_moves (ParlorRound *self);

/**
 * parlor_round_get_state:
 * @self: a round
 *
 * Returns: how the round ended
 */
ParlorState parlor_round_get_state (ParlorRound *self);

/**
 * parlor_round_get_resigned:
 * @self: a round
 *
 * Returns: whether the round was resigned, or lost to a new one
 */
gboolean parlor_round_get_resigned (ParlorRound *self);

/**
 * parlor_round_get_standing:
 * @self: a round
 *
 * Returns: how the round counted
 */
ParlorStanding parlor_round_get_standing (ParlorRound *self);

/**
 * parlor_round_get_score:
 * @self: a round
 *
 * Returns: what the round earned
 */
guint parlor_round_get_score (ParlorRound *self);

/**
 * parlor_round_get_name_of:
 * @self: a round
 * @player: 1 or 2
 *
 * Returns: (transfer none) (nullable): what that player was called when the round ended; `NULL` for
 *   the default
 *
 * Since: 0.2
 */
const char *parlor_round_get_name_of (ParlorRound *self, guint player);

/**
 * parlor_round_get_strength:
 * @self: a round
 *
 * Returns: the rival's strength in it; 0 at any other level
 *
 * Since: 0.2
 */
guint parlor_round_get_strength (ParlorRound *self);

/**
 * parlor_round_get_start:
 * @self: a round
 *
 * Returns: how many of its moves were set up, and not played
 *
 * Since: 0.2
 */
guint parlor_round_get_start (ParlorRound *self);

/**
 * parlor_round_get_variant:
 * @self: a round
 *
 * Returns: (transfer none): the round as the service gave it, of type `a{sv}`
 */
GVariant *parlor_round_get_variant (ParlorRound *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorRound, parlor_round_unref)

G_END_DECLS
