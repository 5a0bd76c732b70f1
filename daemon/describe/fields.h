/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Named values in a fixed order: an object's properties, or an a{sv} in the making. */

#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  const char *name;
  GVariant *value;
} Field;

/* An array of Field. */
typedef GArray Fields;

Fields *fields_new (void);

/* The name must be a constant. A floating value is consumed. */
void fields_add (Fields *fields, const char *name, GVariant *value);

GVariant *fields_lookup (const Fields *fields, const char *name);

/* The names of those whose values differ, ending in NULL; both have the same names in the same
 * order. Free the array alone. */
const char **fields_list_changes (const Fields *old, const Fields *new);

/* Frees the fields, and returns them as a floating a{sv}. */
GVariant *fields_end (Fields *fields);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fields, g_array_unref)
