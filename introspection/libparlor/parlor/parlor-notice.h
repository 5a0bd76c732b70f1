/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Something that the person should be told once. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <glib-object.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_NOTICE (parlor_notice_get_type ())

typedef struct _ParlorNotice ParlorNotice;

GType parlor_notice_get_type (void);
ParlorNotice *parlor_notice_ref (ParlorNotice *self);
void parlor_notice_unref (ParlorNotice *self);

guint64 parlor_notice_get_id (ParlorNotice *self);
const char *parlor_notice_get_kind (ParlorNotice *self);
const char *parlor_notice_get_detail (ParlorNotice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorNotice, parlor_notice_unref)

G_END_DECLS
