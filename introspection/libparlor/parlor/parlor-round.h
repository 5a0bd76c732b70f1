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
ParlorRound *parlor_round_ref (ParlorRound *self);
void parlor_round_unref (ParlorRound *self);

guint64 parlor_round_get_id (ParlorRound *self);
GDateTime *parlor_round_get_ended (ParlorRound *self);
guint parlor_round_get_starter (ParlorRound *self);
const char *const *parlor_round_get_moves (ParlorRound *self);
ParlorState parlor_round_get_state (ParlorRound *self);
gboolean parlor_round_get_resigned (ParlorRound *self);
ParlorStanding parlor_round_get_standing (ParlorRound *self);
guint parlor_round_get_score (ParlorRound *self);
GVariant *parlor_round_get_variant (ParlorRound *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorRound, parlor_round_unref)

G_END_DECLS
