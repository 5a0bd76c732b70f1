/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the development programs share. */

#pragma once

#include <glib.h>

#include "rules/rules.h"

/* Sets the error, and returns false. */
bool tool_refuse (GError **error, const char *subject, const char *reason);
bool tool_parse_rules (const char *name, RuleSet *rules, GError **error);
/* Returns the bytes of a file of weights. */
uint8_t *tool_read_weights (const char *path, GError **error);
