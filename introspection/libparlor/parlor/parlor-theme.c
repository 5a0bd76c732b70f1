/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* An idea that puzzles turn on. */

#include "private/values.h"

/**
 * ParlorTheme:
 *
 * An idea that puzzles turn on. It never changes.
 *
 * Since: 0.2
 */
struct _ParlorTheme {
  GVariant *variant;
  char *id;
  char *title;
};

gpointer
parlor_theme_read (GVariant *variant, const char *domain)
{
  ParlorTheme *self = g_atomic_rc_box_new0 (ParlorTheme);
  g_autofree char *own_domain = parlor_lookup_string (variant, "TextDomain");

  self->variant = g_variant_ref (variant);
  self->id = parlor_lookup_string (variant, "Id");
  self->title = parlor_lookup_text (variant, "Title", own_domain != NULL ? own_domain : domain);
  return self;
}

static void
clear (gpointer data)
{
  ParlorTheme *self = data;

  g_variant_unref (self->variant);
  g_free (self->id);
  g_free (self->title);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorTheme, parlor_theme, clear)

const char *
parlor_theme_get_id (ParlorTheme *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->id != NULL ? self->id : "";
}

const char *
parlor_theme_get_title (ParlorTheme *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->title != NULL ? self->title : parlor_theme_get_id (self);
}

guint
parlor_theme_get_count (ParlorTheme *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Count");
}

guint
parlor_theme_get_tried (ParlorTheme *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Tried");
}

guint
parlor_theme_get_missed (ParlorTheme *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return parlor_lookup_uint (self->variant, "Missed");
}
