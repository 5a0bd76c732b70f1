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

/* Those of new that differ from old, which has the same names in the same order. */
Fields *fields_find_changes (const Fields *old, const Fields *new);

/* Adds them to an a{sv}. */
void fields_build (const Fields *fields, GVariantBuilder *builder);
/* Frees the fields, and returns them as a floating a{sv}. */
GVariant *fields_end (Fields *fields);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fields, g_array_unref)
