/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What games and tables share: an object of the service, and its raw properties. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <gio/gio.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_OBJECT (parlor_object_get_type ())
G_DECLARE_DERIVABLE_TYPE (ParlorObject, parlor_object, PARLOR, OBJECT, GObject)

struct _ParlorObjectClass {
  GObjectClass parent_class;

  /*< private >*/
  gpointer padding[8];
};

/**
 * parlor_object_get_path:
 * @self: an object
 *
 * Returns: (transfer none): the object's path on the bus
 */
const char *parlor_object_get_path (ParlorObject *self);

/**
 * parlor_object_is_available: (get-property available)
 * @self: an object
 *
 * See [property@Object:available].
 *
 * Returns: whether the service had this object when it last started
 */
gboolean parlor_object_is_available (ParlorObject *self);

/**
 * parlor_object_dup_properties:
 * @self: an object
 *
 * Gives the object's D-Bus properties under their names on the bus, in the interface's order. Those
 * that only a later release of the service knows come last.
 *
 * Returns: (transfer full): a dictionary of type `a{sv}`
 */
GVariant *parlor_object_dup_properties (ParlorObject *self);

G_END_DECLS
