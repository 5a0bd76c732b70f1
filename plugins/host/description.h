/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Checks what a plugin says of itself, without running its rules. */

#pragma once

#include "parlor-plugin.h"

#include <glib.h>

/* Fails with RULES_ERROR_BAD_DESCRIPTION, naming the first member that is wrong. */
bool description_check (const ParlorPlugin *plugin, GError **error);
