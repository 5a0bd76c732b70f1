/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A shape to draw on the board, and the reason that it shows. */

#include "private/values.h"

/**
 * ParlorMark:
 *
 * A shape to draw on the board. It never changes.
 *
 * A reason with several shapes is several marks in a row, and the first of them has the text.
 */
struct _ParlorMark {
  char *reason;
  ParlorShape shape;
  guint player;
  gboolean warning;
  GStrv cells;
  char *label;
  char *text;
  char *clue;
};

gpointer
parlor_mark_read (GVariant *variant, const char *domain)
{
  ParlorMark *self = g_atomic_rc_box_new0 (ParlorMark);
  g_autofree char *own_domain = parlor_lookup_string (variant, "TextDomain");

  if (own_domain != NULL)
    domain = own_domain;
  if (!g_variant_lookup (variant, "Reason", "s", &self->reason))
    self->reason = g_strdup ("");
  self->shape = parlor_lookup_word (variant, "Shape", PARLOR_TYPE_SHAPE);
  self->player = parlor_lookup_uint (variant, "Player");
  self->warning = parlor_lookup_boolean (variant, "Warning");
  self->cells = parlor_lookup_strv (variant, "Cells");
  self->label = parlor_lookup_string (variant, "Label");
  self->text = parlor_lookup_text (variant, "Text", domain);
  self->clue = parlor_lookup_text (variant, "Clue", domain);
  return self;
}

GPtrArray *
parlor_take_marks (GVariant *reply, const char *domain)
{
  return parlor_take_list (reply, parlor_mark_read, parlor_mark_unref, domain);
}

static void
clear (gpointer data)
{
  ParlorMark *self = data;

  g_free (self->reason);
  g_strfreev (self->cells);
  g_free (self->label);
  g_free (self->text);
  g_free (self->clue);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorMark, parlor_mark, clear)

const char *
parlor_mark_get_reason (ParlorMark *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->reason;
}

ParlorShape
parlor_mark_get_shape (ParlorMark *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->shape;
}

guint
parlor_mark_get_player (ParlorMark *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->player;
}

gboolean
parlor_mark_is_warning (ParlorMark *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->warning;
}

const char *const *
parlor_mark_get_cells (ParlorMark *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (const char *const *) self->cells;
}

const char *
parlor_mark_get_label (ParlorMark *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->label;
}

const char *
parlor_mark_get_text (ParlorMark *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->text;
}

const char *
parlor_mark_get_clue (ParlorMark *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->clue;
}
