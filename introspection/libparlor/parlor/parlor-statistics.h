/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's record, from player 1's side. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <glib-object.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_STATISTICS (parlor_statistics_get_type ())

typedef struct _ParlorStatistics ParlorStatistics;

GType parlor_statistics_get_type (void);
ParlorStatistics *parlor_statistics_ref (ParlorStatistics *self);
void parlor_statistics_unref (ParlorStatistics *self);

guint parlor_statistics_get_played (ParlorStatistics *self);
guint parlor_statistics_get_wins (ParlorStatistics *self);
guint parlor_statistics_get_losses (ParlorStatistics *self);
guint parlor_statistics_get_draws (ParlorStatistics *self);
guint parlor_statistics_get_assisted (ParlorStatistics *self);
guint parlor_statistics_get_streak (ParlorStatistics *self);
guint parlor_statistics_get_best_streak (ParlorStatistics *self);
guint parlor_statistics_get_best_score (ParlorStatistics *self);
guint parlor_statistics_get_total_score (ParlorStatistics *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorStatistics, parlor_statistics_unref)

G_END_DECLS
