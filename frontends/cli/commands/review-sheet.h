/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A whole review as running text: every move with its verdict, then the summary and the lessons. */

#pragma once

#include "session-round.h"

/* A plain one has no graph and no boards. */
gboolean
review_sheet_print (const SessionRound *round, GPtrArray *steps, gboolean is_plain, GError **error);
