/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Makes the immutable values from their form on the bus. Each is a ParlorValueReader. */

#pragma once

#include "variants.h"

#include <parlor/parlor.h>

/* The boxed type of a value in an atomic reference-counted box, with its ref() and unref(). */
#define PARLOR_DEFINE_VALUE_TYPE(Name, name, clear)                                                \
  G_DEFINE_BOXED_TYPE (Name, name, name##_ref, name##_unref)                                       \
  struct _##Name *name##_ref (struct _##Name *self)                                                \
  {                                                                                                \
    return g_atomic_rc_box_acquire (self);                                                         \
  }                                                                                                \
  void name##_unref (struct _##Name *self)                                                         \
  {                                                                                                \
    g_atomic_rc_box_release_full (self, clear);                                                    \
  }

#pragma GCC visibility push(hidden)

gpointer parlor_evaluation_read (GVariant *variant, const char *domain);
gpointer parlor_friend_read (GVariant *variant, const char *domain);
gpointer parlor_help_page_read (GVariant *variant, const char *domain);
gpointer parlor_invitation_read (GVariant *variant, const char *domain);
gpointer parlor_mark_read (GVariant *variant, const char *domain);
gpointer parlor_notice_read (GVariant *variant, const char *domain);
gpointer parlor_plugin_file_read (GVariant *variant, const char *domain);
gpointer parlor_position_read (GVariant *variant, const char *domain);
gpointer parlor_progress_read (GVariant *variant, const char *domain);
gpointer parlor_puzzle_read (GVariant *variant, const char *domain);
gpointer parlor_rating_point_read (GVariant *variant, const char *domain);
gpointer parlor_reviewed_round_read (GVariant *variant, const char *domain);
gpointer parlor_theme_read (GVariant *variant, const char *domain);
gpointer parlor_review_step_read (GVariant *variant, const char *domain);
gpointer parlor_round_read (GVariant *variant, const char *domain);
gpointer parlor_score_part_read (GVariant *variant, const char *domain);
gpointer parlor_statistics_read (GVariant *variant, const char *domain);

/* These consume a reply, as parlor_take_list() does. */
GPtrArray *parlor_take_evaluations (GVariant *reply);
GPtrArray *parlor_take_marks (GVariant *reply, const char *domain);

/* Whether a table's property is part of its position. */
gboolean parlor_position_has_key (const char *key);

#pragma GCC visibility pop
