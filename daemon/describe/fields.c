/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "describe/fields.h"

#include "describe/describe.h"

#define USUAL_LENGTH 40

static void
clear_field (gpointer field)
{
  g_variant_unref (((Field *) field)->value);
}

Fields *
fields_new (void)
{
  Fields *fields = g_array_sized_new (FALSE, FALSE, sizeof (Field), USUAL_LENGTH);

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

/* g_variant_equal() would serialise both, which costs more than making them did. */
static bool
are_equal (GVariant *a, GVariant *b)
{
  if (a == b)
    return true;
  if (!g_variant_is_container (a) || !g_variant_is_container (b))
    return g_variant_equal (a, b);

  gsize n_children = g_variant_n_children (a);
  bool is_equal = n_children == g_variant_n_children (b);

  for (gsize i = 0; is_equal && i < n_children; i++) {
    g_autoptr (GVariant) child_of_a = g_variant_get_child_value (a, i);
    g_autoptr (GVariant) child_of_b = g_variant_get_child_value (b, i);

    is_equal = are_equal (child_of_a, child_of_b);
  }
  return is_equal;
}

Fields *
fields_find_changes (const Fields *old, const Fields *new)
{
  Fields *changes = fields_new ();

  for (unsigned i = 0; i < new->len; i++) {
    const Field *field = &g_array_index (new, Field, i);

    if (!are_equal (field->value, g_array_index (old, Field, i).value))
      fields_add (changes, field->name, field->value);
  }
  return changes;
}

void
fields_build (const Fields *fields, GVariantBuilder *builder)
{
  for (unsigned i = 0; i < fields->len; i++) {
    const Field *field = &g_array_index (fields, Field, i);

    g_variant_builder_add_value (builder,
                                 g_variant_new_dict_entry (describe_word (field->name),
                                                           g_variant_new_variant (field->value)));
  }
}

GVariant *
fields_end (Fields *fields)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  fields_build (fields, &builder);
  g_array_unref (fields);
  return g_variant_builder_end (&builder);
}
