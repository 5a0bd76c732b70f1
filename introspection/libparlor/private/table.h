/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The fields of a table. */

#pragma once

#include "call.h"

struct _ParlorTable {
  ParlorObject parent_instance;

  ParlorGame *game; /* weak, since the game holds its tables */
  char *id;
  char *domain;
  gboolean is_unpacked;
  gboolean thinking;
  gboolean running;

  /* Made from the service's properties when first asked for, and dropped when those change. */
  char *description;
  GStrv ranks;
  ParlorPosition *position;
  GPtrArray *score_parts;
  ParlorStatistics *statistics;
  ParlorPuzzle *puzzle;
  ParlorFriend *friend;
};

/* The call of SetUp with these options, which it empties. A negative revision is left out. */
G_GNUC_INTERNAL ParlorMethodCall parlor_table_make_set_up (gint64 revision, GVariantDict *options);
