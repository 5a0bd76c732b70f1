/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds and loads the games. */

#pragma once

#include "rules.h"

/* Where plugins are looked for, in order. */
GStrv catalog_list_folders (void);

/* An array of Rules, in the order in which games are listed. Of two with one id the first found
 * wins. A file that is no good is skipped with a warning. */
GPtrArray *catalog_load (const char *const *folders);

/* A game's levels, with the two-player one last. Free the array alone. */
const char **catalog_list_levels (const Rules *rules);
