/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The levels and the analysis. The functions keep the promises of their namesakes in
 * ParlorPlugin. */

#pragma once

#include "parlor-plugin.h"

void *engine_new (void);
void engine_free (void *engine);

ParlorMove
engine_choose (void *engine, const void *position, const char *level, const ParlorRequest *request);
size_t engine_analyze (void *engine,
                       const void *position,
                       const ParlorRequest *request,
                       ParlorValue *values);
ParlorAnswer
engine_can_win (void *engine, const void *position, uint32_t n_moves, const ParlorRequest *request);
