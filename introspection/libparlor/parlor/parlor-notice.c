/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Something that the person should be told once. */

#include "private/values.h"

/**
 * ParlorNotice:
 *
 * Something that the person should be told once. It never changes.
 *
 * A front end tells it, then calls [method@Client.dismiss].
 */
struct _ParlorNotice {
  guint64 id;
  char *kind;
  char *detail;
};

gpointer
parlor_notice_read (GVariant *variant, const char *domain)
{
  ParlorNotice *self = g_atomic_rc_box_new0 (ParlorNotice);

  g_variant_get (variant, "(tss)", &self->id, &self->kind, &self->detail);
  return self;
}

static void
clear (gpointer data)
{
  ParlorNotice *self = data;

  g_free (self->kind);
  g_free (self->detail);
}

PARLOR_DEFINE_VALUE_TYPE (ParlorNotice, parlor_notice, clear)

guint64
parlor_notice_get_id (ParlorNotice *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->id;
}

const char *
parlor_notice_get_kind (ParlorNotice *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->kind;
}

const char *
parlor_notice_get_detail (ParlorNotice *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->detail;
}
