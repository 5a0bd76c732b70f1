/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Turns a query into rows, best first. Both desktops' protocols use it. */

#pragma once

#include "query.h"
#include "row.h"

/* Returns an array of Row. */
GPtrArray *matcher_find_rows (ParlorClient *client, const Query *query);
