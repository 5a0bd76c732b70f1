/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How the computer plays at each level. */

#pragma once

#include "parlor-plugin.h"

ParlorMove
levels_choose (void *engine, const void *position, const char *level, const ParlorRequest *request);
