/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The fields of a table. */

#pragma once

#include <parlor/parlor.h>

struct _ParlorTable {
  ParlorObject parent_instance;

  ParlorGame *game; /* weak, since the game holds its tables */
  char *id;
  char *domain;
  gboolean thinking;
  gboolean running;

  /* Made from the service's properties when first asked for, and dropped when those change. */
  char *description;
  GStrv ranks;
  ParlorPosition *position;
  GPtrArray *score_parts;
  ParlorStatistics *statistics;
};
