/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Opponents and analysis for any game, from its rules alone. The functions keep the promises of
 * their namesakes in ParlorPlugin. */

#pragma once

#include "parlor-plugin.h"

typedef struct GeneralSearch GeneralSearch;

/* The plugin must be complete, as the host makes it, and outlive the search. */
GeneralSearch *general_search_new (const ParlorPlugin *plugin);
void general_search_free (GeneralSearch *search);

ParlorMove general_search_choose (GeneralSearch *search,
                                  const void *position,
                                  const char *level,
                                  const ParlorRequest *request);
size_t general_search_analyze (GeneralSearch *search,
                               const void *position,
                               const ParlorRequest *request,
                               ParlorValue *values);
