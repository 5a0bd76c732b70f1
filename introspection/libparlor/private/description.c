/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What a game says of itself, read once from its properties. */

#include "description.h"

#include "objects.h"
#include "variants.h"

#include <libintl.h>

static char *
read_text (ParlorGame *game, const char *name, const char *domain, const char *fallback)
{
  char *text = parlor_read_text (parlor_object_peek (game, name), domain);

  return text != NULL ? text : g_strdup (fallback);
}

ParlorDescription *
parlor_description_new (ParlorGame *game)
{
  ParlorDescription *self = g_new0 (ParlorDescription, 1);
  const char *locale_dir = parlor_object_peek_string (game, "LocaleDir");
  GVariant *size = parlor_object_peek (game, "Size");
  GVariant *block_size = parlor_object_peek (game, "BlockSize");

  self->domain = g_strdup (parlor_object_peek_string (game, "TextDomain"));
  if (*self->domain != '\0') {
    if (*locale_dir != '\0')
      bindtextdomain (self->domain, locale_dir);
    bind_textdomain_codeset (self->domain, "UTF-8");
  }

  self->name = read_text (game, "Name", self->domain, parlor_object_peek_string (game, "Id"));
  self->summary = read_text (game, "Summary", self->domain, "");
  self->variant = read_text (game, "Variant", self->domain, NULL);
  self->aliases = parlor_object_dup_strv (game, "Aliases");
  self->levels = parlor_object_dup_strv (game, "Levels");
  self->cells = parlor_object_dup_strv (game, "Cells");
  if (size != NULL)
    g_variant_get (size, "(uuu)", &self->columns, &self->rows, &self->layers);
  if (block_size != NULL)
    g_variant_get (block_size, "(uu)", &self->block_columns, &self->block_rows);
  return self;
}

void
parlor_description_free (ParlorDescription *self)
{
  g_free (self->domain);
  g_free (self->name);
  g_free (self->summary);
  g_free (self->variant);
  g_strfreev (self->aliases);
  g_strfreev (self->levels);
  g_strfreev (self->cells);
  g_clear_pointer (&self->cell_titles, g_ptr_array_unref);
  g_clear_pointer (&self->lines, g_ptr_array_unref);
  g_clear_pointer (&self->help_pages, g_ptr_array_unref);
  g_clear_pointer (&self->puzzle_themes, g_ptr_array_unref);
  g_free (self);
}
