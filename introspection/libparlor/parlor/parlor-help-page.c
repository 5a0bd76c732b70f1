/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One page of a game's help. */

#include "private/values.h"

/**
 * ParlorHelpPage:
 *
 * One page of a game's help, translated, perhaps with a diagram. It never changes.
 */
struct _ParlorHelpPage {
  char *topic;
  char *title;
  char *body;
  char *moves;
  GStrv cells;
};

gpointer
parlor_help_page_read (GVariant *variant, const char *domain)
{
  ParlorHelpPage *self = g_atomic_rc_box_new0 (ParlorHelpPage);

  self->topic = parlor_lookup_string (variant, "Topic");
  self->title = parlor_lookup_text (variant, "Title", domain);
  self->body = parlor_lookup_text (variant, "Body", domain);
  self->cells = parlor_lookup_strv (variant, "Cells");
  /* An empty move list is a diagram too: that of the empty board. */
  g_variant_lookup (variant, "Moves", "s", &self->moves);
  return self;
}

static void
clear (gpointer data)
{
  ParlorHelpPage *self = data;

  g_free (self->topic);
  g_free (self->title);
  g_free (self->body);
  g_free (self->moves);
  g_strfreev (self->cells);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorHelpPage, parlor_help_page, clear)

const char *
parlor_help_page_get_topic (ParlorHelpPage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->topic != NULL ? self->topic : "";
}

const char *
parlor_help_page_get_title (ParlorHelpPage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->title != NULL ? self->title : "";
}

const char *
parlor_help_page_get_body (ParlorHelpPage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->body != NULL ? self->body : "";
}

const char *
parlor_help_page_get_moves (ParlorHelpPage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->moves;
}

const char *const *
parlor_help_page_get_cells (ParlorHelpPage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->cells;
}
