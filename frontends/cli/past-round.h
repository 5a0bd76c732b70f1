/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A finished round to look back on: the table's own, or one from its history. */

#pragma once

#include <parlor/parlor.h>

typedef struct {
  ParlorTable *table;
  guint64 id; /* 0 for the round that is still on the table */
  guint starter;
  GStrv moves;
  guint n_moves;
  const char *result; /* such as "You won" */
} PastRound;

/* The round with an id; or for 0, the table's round if that is over, else the newest. */
PastRound *past_round_find (ParlorTable *table, guint64 id, GError **error);
void past_round_free (PastRound *round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PastRound, past_round_free)
