/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Checks what a plugin says of itself, without running its rules. */

#pragma once

#include "parlor-plugin.h"

/* Names the first member that is wrong; NULL if none is. The defaults must be filled in. */
const char *description_find_fault (const ParlorPlugin *plugin);
/* The same for its functions and the size of their positions. */
const char *description_find_missing_function (const ParlorPlugin *plugin);
