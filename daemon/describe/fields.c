/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "describe/fields.h"

static void
clear_field (gpointer field)
{
  g_variant_unref (((Field *) field)->value);
}

Fields *
fields_new (void)
{
  Fields *fields = g_array_new (FALSE, FALSE, sizeof (Field));

  g_array_set_clear_func (fields, clear_field);
  return fields;
}

void
fields_add (Fields *fields, const char *name, GVariant *value)
{
  Field field = { name, g_variant_ref_sink (value) };

  g_array_append_val (fields, field);
}

GVariant *
fields_lookup (const Fields *fields, const char *name)
{
  for (unsigned i = 0; i < fields->len; i++)
    if (g_str_equal (g_array_index (fields, Field, i).name, name))
      return g_array_index (fields, Field, i).value;
  return NULL;
}

GVariant *
fields_end (Fields *fields)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (unsigned i = 0; i < fields->len; i++) {
    const Field *field = &g_array_index (fields, Field, i);

    g_variant_builder_add (&builder, "{sv}", field->name, field->value);
  }
  g_array_unref (fields);
  return g_variant_builder_end (&builder);
}
