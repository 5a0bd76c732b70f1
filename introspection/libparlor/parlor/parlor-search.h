/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The options of a search, and its signals. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <glib-object.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_SEARCH (parlor_search_get_type ())
G_DECLARE_FINAL_TYPE (ParlorSearch, parlor_search, PARLOR, SEARCH, GObject)

/**
 * parlor_search_new:
 *
 * Returns: (transfer full): options that leave everything at its default
 */
ParlorSearch *parlor_search_new (void);

/**
 * parlor_search_get_time_limit:
 * @self: a search
 *
 * Returns: [property@Search:time-limit]: the longest that the search may take, in milliseconds: 0
 *   for no limit, or -1 for the call's default. When a level chooses, a limit replaces its budget
 *   of work
 */
int parlor_search_get_time_limit (ParlorSearch *self);

/**
 * parlor_search_set_time_limit:
 * @self: a search
 * @milliseconds: the limit; 0 for none, or -1 for the default
 *
 * Sets [property@Search:time-limit].
 */
void parlor_search_set_time_limit (ParlorSearch *self, int milliseconds);

/**
 * parlor_search_get_work_limit:
 * @self: a search
 *
 * Returns: [property@Search:work-limit]: how many positions a level may examine when it chooses, or
 *   0 for its own budget. Unlike a time limit, this keeps to one move for one seed
 */
guint64 parlor_search_get_work_limit (ParlorSearch *self);

/**
 * parlor_search_set_work_limit:
 * @self: a search
 * @positions: the limit, or 0 for the level's own
 *
 * Sets [property@Search:work-limit].
 */
void parlor_search_set_work_limit (ParlorSearch *self, guint64 positions);

/**
 * parlor_search_get_threads:
 * @self: a search
 *
 * Returns: [property@Search:threads]: how many threads the search may use, or 0 to let the service
 *   decide
 */
guint parlor_search_get_threads (ParlorSearch *self);

/**
 * parlor_search_set_threads:
 * @self: a search
 * @threads: how many, or 0 for the default
 *
 * Sets [property@Search:threads].
 */
void parlor_search_set_threads (ParlorSearch *self, guint threads);

/**
 * parlor_search_get_seed:
 * @self: a search
 *
 * Returns: [property@Search:seed]: the seed of a level's random choices, or -1 for a new one each
 *   time
 */
gint64 parlor_search_get_seed (ParlorSearch *self);

/**
 * parlor_search_set_seed:
 * @self: a search
 * @seed: the seed, or -1 for none
 *
 * Sets [property@Search:seed].
 */
void parlor_search_set_seed (ParlorSearch *self, gint64 seed);

/**
 * parlor_search_get_best_only:
 * @self: a search
 *
 * Returns: [property@Search:best-only]: whether an analysis may stop at the best move
 */
gboolean parlor_search_get_best_only (ParlorSearch *self);

/**
 * parlor_search_set_best_only:
 * @self: a search
 * @best_only: whether the best move is enough
 *
 * Sets [property@Search:best-only].
 */
void parlor_search_set_best_only (ParlorSearch *self, gboolean best_only);

/**
 * parlor_search_get_book:
 * @self: a search
 *
 * Returns: [property@Search:book]: whether an analysis or a review may use an opening book
 */
gboolean parlor_search_get_book (ParlorSearch *self);

/**
 * parlor_search_set_book:
 * @self: a search
 * @book: whether a book may be used
 *
 * Sets [property@Search:book].
 */
void parlor_search_set_book (ParlorSearch *self, gboolean book);

/**
 * parlor_search_get_first:
 * @self: a search
 *
 * Returns: [property@Search:first]: the index of the first move that a review judges
 *
 * Since: 0.2
 */
guint parlor_search_get_first (ParlorSearch *self);

/**
 * parlor_search_set_first:
 * @self: a search
 * @first: the index of a move, counted from 0
 *
 * Sets [property@Search:first].
 *
 * Since: 0.2
 */
void parlor_search_set_first (ParlorSearch *self, guint first);

/**
 * parlor_search_get_rating:
 * @self: a search
 *
 * Returns: [property@Search:rating]
 *
 * Since: 0.2
 */
guint parlor_search_get_rating (ParlorSearch *self);

/**
 * parlor_search_set_rating:
 * @self: a search
 * @rating: a strength, or 0
 *
 * Sets [property@Search:rating].
 *
 * Since: 0.2
 */
void parlor_search_set_rating (ParlorSearch *self, guint rating);

G_END_DECLS
