/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/object.h"

#include "bus/reply.h"

void
object_export (Object *object, const ObjectClass *class, sd_bus *bus, const char *path)
{
  *object = (Object){ .class = class, .bus = bus, .path = g_strdup (path) };

  /* Paths are made of checked ids, so only a wrong vtable or a lack of memory can fail. */
  int result =
      sd_bus_add_object_vtable (bus, &object->slot, path, class->interface, class->vtable, object);
  if (result < 0)
    g_error ("Could not export %s: %s", path, g_strerror (-result));
}

void
object_free (Object *object)
{
  if (object->class->clear != NULL)
    object->class->clear (object);
  sd_bus_slot_unref (object->slot);
  g_clear_pointer (&object->properties, g_array_unref);
  g_free (object->path);
  g_free (object);
}

int
object_get_property (sd_bus *bus,
                     const char *path,
                     const char *interface,
                     const char *name,
                     sd_bus_message *reply,
                     void *userdata,
                     sd_bus_error *error)
{
  Object *object = userdata;

  if (object->properties == NULL)
    object->properties = object->class->describe (object);
  return reply_append (reply, fields_lookup (object->properties, name));
}

/* A signal can only fail to go out once the bus has closed, and then the service is leaving. */
static void
check_emission (int result, const char *signal)
{
  if (result < 0)
    g_debug ("Could not emit %s: %s", signal, g_strerror (-result));
}

void
object_announce (Object *object)
{
  g_autoptr (Fields) old = g_steal_pointer (&object->properties);

  object->properties = object->class->describe (object);

  g_autofree const char **names = fields_list_changes (old, object->properties);
  check_emission (sd_bus_emit_properties_changed_strv (object->bus, object->path,
                                                       object->class->interface, (char **) names),
                  "PropertiesChanged");
}

void
object_emit (Object *object, const char *signal, const char *types, ...)
{
  g_autoptr (sd_bus_message) message = NULL;
  va_list arguments;
  int result = sd_bus_message_new_signal (object->bus, &message, object->path,
                                          object->class->interface, signal);

  va_start (arguments, types);
  if (result >= 0)
    result = sd_bus_message_appendv (message, types, arguments);
  va_end (arguments);
  check_emission (result < 0 ? result : sd_bus_send (NULL, message, NULL), signal);
}
