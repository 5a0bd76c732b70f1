/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Values the moves of a position. What it calls won, lost or drawn is proved. */

#pragma once

#include "parlor-plugin.h"

size_t analysis_analyze (void *engine,
                         const void *position,
                         const ParlorRequest *request,
                         ParlorValue *values);
