/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Opponents and analysis for any game, from its rules alone. The functions keep the promises of
 * their namesakes in ParlorPlugin, and need no engine. */

#pragma once

#include "parlor-plugin.h"

ParlorMove general_search_choose (const ParlorPlugin *plugin,
                                  const void *position,
                                  const char *level,
                                  const ParlorRequest *request);
size_t general_search_analyze (const ParlorPlugin *plugin,
                               const void *position,
                               const ParlorRequest *request,
                               ParlorValue *values);
