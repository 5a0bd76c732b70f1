/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The options of a search, and its progress. */

#include "private/objects.h"

#define READWRITE (G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY)

/**
 * ParlorSearch:
 *
 * The options of a search, and the signal that tells how far it has come.
 *
 * Pass one to a call that chooses, analyses or reviews. The options are read when the call starts,
 * and one that does not apply to the call is left out. To stop a search, cancel the call's
 * cancellable.
 */
struct _ParlorSearch {
  GObject parent_instance;

  int time_limit;
  guint64 work_limit;
  guint threads;
  gint64 seed;
  gboolean best_only;
  gboolean book;
  guint first;
  guint rating;
};

enum {
  PROP_TIME_LIMIT = 1,
  PROP_WORK_LIMIT,
  PROP_THREADS,
  PROP_SEED,
  PROP_BEST_ONLY,
  PROP_BOOK,
  PROP_FIRST,
  PROP_RATING,
  N_PROPS,
};
static GParamSpec *properties[N_PROPS];

enum {
  PROGRESS,
  JUDGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (ParlorSearch, parlor_search, G_TYPE_OBJECT)

GVariant *
parlor_search_build_options (ParlorSearch *self, const char *method, guint token)
{
  g_auto (GVariantDict) options = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&options, "token", "u", token);
  if (self == NULL)
    return g_variant_dict_end (&options);

  if (self->time_limit >= 0)
    g_variant_dict_insert (&options, "time-limit", "i", self->time_limit);
  if (self->work_limit > 0 && g_str_equal (method, "Choose"))
    g_variant_dict_insert (&options, "work-limit", "t", self->work_limit);
  if (self->threads > 0)
    g_variant_dict_insert (&options, "threads", "u", self->threads);
  if (self->seed >= 0 && g_str_equal (method, "Choose"))
    g_variant_dict_insert (&options, "seed", "x", self->seed);
  if (self->best_only && g_str_equal (method, "Analyze"))
    g_variant_dict_insert (&options, "best-only", "b", TRUE);
  if (!self->book && !g_str_equal (method, "Choose"))
    g_variant_dict_insert (&options, "book", "b", FALSE);
  if (self->first > 0 && g_str_equal (method, "Review"))
    g_variant_dict_insert (&options, "first", "u", self->first);
  if (self->rating > 0 && g_str_equal (method, "Choose"))
    g_variant_dict_insert (&options, "rating", "u", self->rating);
  return g_variant_dict_end (&options);
}

void
parlor_search_report (ParlorSearch *self, double fraction, guint64 work)
{
  g_signal_emit (self, signals[PROGRESS], 0, fraction, work);
}

void
parlor_search_report_step (ParlorSearch *self, guint index, ParlorReviewStep *step)
{
  g_signal_emit (self, signals[JUDGED], 0, index, step);
}

ParlorSearch *
parlor_search_new (void)
{
  return g_object_new (PARLOR_TYPE_SEARCH, NULL);
}

int
parlor_search_get_time_limit (ParlorSearch *self)
{
  g_return_val_if_fail (PARLOR_IS_SEARCH (self), 0);

  return self->time_limit;
}

void
parlor_search_set_time_limit (ParlorSearch *self, int milliseconds)
{
  g_return_if_fail (PARLOR_IS_SEARCH (self));
  g_return_if_fail (milliseconds >= -1);

  if (self->time_limit == milliseconds)
    return;
  self->time_limit = milliseconds;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TIME_LIMIT]);
}

guint64
parlor_search_get_work_limit (ParlorSearch *self)
{
  g_return_val_if_fail (PARLOR_IS_SEARCH (self), 0);

  return self->work_limit;
}

void
parlor_search_set_work_limit (ParlorSearch *self, guint64 positions)
{
  g_return_if_fail (PARLOR_IS_SEARCH (self));

  if (self->work_limit == positions)
    return;
  self->work_limit = positions;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WORK_LIMIT]);
}

guint
parlor_search_get_threads (ParlorSearch *self)
{
  g_return_val_if_fail (PARLOR_IS_SEARCH (self), 0);

  return self->threads;
}

void
parlor_search_set_threads (ParlorSearch *self, guint threads)
{
  g_return_if_fail (PARLOR_IS_SEARCH (self));

  if (self->threads == threads)
    return;
  self->threads = threads;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_THREADS]);
}

gint64
parlor_search_get_seed (ParlorSearch *self)
{
  g_return_val_if_fail (PARLOR_IS_SEARCH (self), 0);

  return self->seed;
}

void
parlor_search_set_seed (ParlorSearch *self, gint64 seed)
{
  g_return_if_fail (PARLOR_IS_SEARCH (self));
  g_return_if_fail (seed >= -1);

  if (self->seed == seed)
    return;
  self->seed = seed;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEED]);
}

gboolean
parlor_search_get_best_only (ParlorSearch *self)
{
  g_return_val_if_fail (PARLOR_IS_SEARCH (self), FALSE);

  return self->best_only;
}

void
parlor_search_set_best_only (ParlorSearch *self, gboolean best_only)
{
  g_return_if_fail (PARLOR_IS_SEARCH (self));

  if (self->best_only == !!best_only)
    return;
  self->best_only = !!best_only;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BEST_ONLY]);
}

gboolean
parlor_search_get_book (ParlorSearch *self)
{
  g_return_val_if_fail (PARLOR_IS_SEARCH (self), FALSE);

  return self->book;
}

void
parlor_search_set_book (ParlorSearch *self, gboolean book)
{
  g_return_if_fail (PARLOR_IS_SEARCH (self));

  if (self->book == !!book)
    return;
  self->book = !!book;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BOOK]);
}

guint
parlor_search_get_first (ParlorSearch *self)
{
  g_return_val_if_fail (PARLOR_IS_SEARCH (self), 0);

  return self->first;
}

void
parlor_search_set_first (ParlorSearch *self, guint first)
{
  g_return_if_fail (PARLOR_IS_SEARCH (self));

  if (self->first == first)
    return;
  self->first = first;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FIRST]);
}

guint
parlor_search_get_rating (ParlorSearch *self)
{
  g_return_val_if_fail (PARLOR_IS_SEARCH (self), 0);

  return self->rating;
}

void
parlor_search_set_rating (ParlorSearch *self, guint rating)
{
  g_return_if_fail (PARLOR_IS_SEARCH (self));

  if (self->rating == rating)
    return;
  self->rating = rating;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RATING]);
}

static void
parlor_search_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  ParlorSearch *self = PARLOR_SEARCH (object);

  switch (id) {
  case PROP_TIME_LIMIT:
    g_value_set_int (value, parlor_search_get_time_limit (self));
    break;
  case PROP_WORK_LIMIT:
    g_value_set_uint64 (value, parlor_search_get_work_limit (self));
    break;
  case PROP_THREADS:
    g_value_set_uint (value, parlor_search_get_threads (self));
    break;
  case PROP_SEED:
    g_value_set_int64 (value, parlor_search_get_seed (self));
    break;
  case PROP_BEST_ONLY:
    g_value_set_boolean (value, parlor_search_get_best_only (self));
    break;
  case PROP_BOOK:
    g_value_set_boolean (value, parlor_search_get_book (self));
    break;
  case PROP_FIRST:
    g_value_set_uint (value, parlor_search_get_first (self));
    break;
  case PROP_RATING:
    g_value_set_uint (value, parlor_search_get_rating (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
parlor_search_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  ParlorSearch *self = PARLOR_SEARCH (object);

  switch (id) {
  case PROP_TIME_LIMIT:
    parlor_search_set_time_limit (self, g_value_get_int (value));
    break;
  case PROP_WORK_LIMIT:
    parlor_search_set_work_limit (self, g_value_get_uint64 (value));
    break;
  case PROP_THREADS:
    parlor_search_set_threads (self, g_value_get_uint (value));
    break;
  case PROP_SEED:
    parlor_search_set_seed (self, g_value_get_int64 (value));
    break;
  case PROP_BEST_ONLY:
    parlor_search_set_best_only (self, g_value_get_boolean (value));
    break;
  case PROP_BOOK:
    parlor_search_set_book (self, g_value_get_boolean (value));
    break;
  case PROP_FIRST:
    parlor_search_set_first (self, g_value_get_uint (value));
    break;
  case PROP_RATING:
    parlor_search_set_rating (self, g_value_get_uint (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
parlor_search_class_init (ParlorSearchClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = parlor_search_get_property;
  object_class->set_property = parlor_search_set_property;

  /**
   * ParlorSearch:time-limit:
   *
   * The longest that the search may take, in milliseconds: 0 for no limit, or -1 for the call's
   * default. When a level chooses, a limit replaces its budget of work.
   */
  properties[PROP_TIME_LIMIT] =
      g_param_spec_int ("time-limit", NULL, NULL, -1, G_MAXINT, -1, READWRITE);
  /**
   * ParlorSearch:work-limit:
   *
   * How many positions a level may examine when it chooses, or 0 for its own budget. Unlike a time
   * limit, this keeps to one move for one seed.
   */
  properties[PROP_WORK_LIMIT] =
      g_param_spec_uint64 ("work-limit", NULL, NULL, 0, G_MAXUINT64, 0, READWRITE);
  /**
   * ParlorSearch:threads:
   *
   * How many threads the search may use, or 0 to let the service decide.
   */
  properties[PROP_THREADS] = g_param_spec_uint ("threads", NULL, NULL, 0, G_MAXUINT, 0, READWRITE);
  /**
   * ParlorSearch:seed:
   *
   * The seed of a level's random choices, or -1 for a new one each time.
   */
  properties[PROP_SEED] = g_param_spec_int64 ("seed", NULL, NULL, -1, G_MAXINT64, -1, READWRITE);
  /**
   * ParlorSearch:best-only:
   *
   * Whether an analysis may stop at the best move.
   */
  properties[PROP_BEST_ONLY] = g_param_spec_boolean ("best-only", NULL, NULL, FALSE, READWRITE);
  /**
   * ParlorSearch:book:
   *
   * Whether an analysis or a review may use an opening book.
   */
  properties[PROP_BOOK] = g_param_spec_boolean ("book", NULL, NULL, TRUE, READWRITE);
  /**
   * ParlorSearch:first:
   *
   * The index of the first move that a review judges. Its result has the steps from there on.
   *
   * Since: 0.2
   */
  properties[PROP_FIRST] = g_param_spec_uint ("first", NULL, NULL, 0, G_MAXUINT, 0, READWRITE);
  /**
   * ParlorSearch:rating:
   *
   * The strength at which level "rival" chooses, or 0 for its weakest.
   *
   * Since: 0.2
   */
  properties[PROP_RATING] = g_param_spec_uint ("rating", NULL, NULL, 0, G_MAXUINT, 0, READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  /**
   * ParlorSearch::progress:
   * @self: the search
   * @fraction: from 0 to 1, or negative where it is not known
   * @work: the positions examined so far
   *
   * Comes up to ten times a second and once before the result, also during a blocking call.
   */
  signals[PROGRESS] = g_signal_new ("progress", PARLOR_TYPE_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_UINT64);
  /**
   * ParlorSearch::judged:
   * @self: the search
   * @index: of the move in the round, counted from 0
   * @step: what the review says of that move so far
   *
   * Comes during a review, as its steps become known. An index may come again with a better step.
   * Which steps are lessons is final only in the result.
   *
   * Since: 0.2
   */
  signals[JUDGED] = g_signal_new ("judged", PARLOR_TYPE_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_UINT, PARLOR_TYPE_REVIEW_STEP);
}

static void
parlor_search_init (ParlorSearch *self)
{
  self->time_limit = -1;
  self->seed = -1;
  self->book = TRUE;
}
