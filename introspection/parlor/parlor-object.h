/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What games and tables share: an object of the service, and its raw properties. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_OBJECT (parlor_object_get_type ())
#define PARLOR_OBJECT(object)                                                                      \
  (G_TYPE_CHECK_INSTANCE_CAST ((object), PARLOR_TYPE_OBJECT, ParlorObject))
#define PARLOR_IS_OBJECT(object) (G_TYPE_CHECK_INSTANCE_TYPE ((object), PARLOR_TYPE_OBJECT))

typedef struct _ParlorObject ParlorObject;
typedef struct _ParlorObjectClass ParlorObjectClass;

GType parlor_object_get_type (void);

const char *parlor_object_get_path (ParlorObject *self);
gboolean parlor_object_is_available (ParlorObject *self);
GVariant *parlor_object_dup_properties (ParlorObject *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorObject, g_object_unref)

G_END_DECLS
