/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The options of a search, and its "progress" signal. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <glib-object.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_SEARCH (parlor_search_get_type ())
G_DECLARE_FINAL_TYPE (ParlorSearch, parlor_search, PARLOR, SEARCH, GObject)

ParlorSearch *parlor_search_new (void);

int parlor_search_get_time_limit (ParlorSearch *self);
void parlor_search_set_time_limit (ParlorSearch *self, int milliseconds);
guint64 parlor_search_get_work_limit (ParlorSearch *self);
void parlor_search_set_work_limit (ParlorSearch *self, guint64 positions);
guint parlor_search_get_threads (ParlorSearch *self);
void parlor_search_set_threads (ParlorSearch *self, guint threads);
gint64 parlor_search_get_seed (ParlorSearch *self);
void parlor_search_set_seed (ParlorSearch *self, gint64 seed);
gboolean parlor_search_get_best_only (ParlorSearch *self);
void parlor_search_set_best_only (ParlorSearch *self, gboolean best_only);
gboolean parlor_search_get_book (ParlorSearch *self);
void parlor_search_set_book (ParlorSearch *self, gboolean book);

G_END_DECLS
