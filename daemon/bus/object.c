/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/object.h"

#include "bus/reply.h"
#include "describe/describe.h"

void
object_init (Object *object, const ObjectClass *class, sd_bus *bus, char *path)
{
  *object = (Object) { .class = class, .bus = bus };
  object->path = path;
}

void
object_free (Object *object)
{
  if (object->class->clear != NULL)
    object->class->clear (object);
  for (size_t i = 0; i < G_N_ELEMENTS (object->slots); i++)
    sd_bus_slot_unref (object->slots[i]);
  g_clear_pointer (&object->constants, g_array_unref);
  g_clear_pointer (&object->state, g_array_unref);
  g_clear_pointer (&object->description, g_variant_unref);
  g_free (object->path);
  g_free (object);
}

static const Fields *
get_constants (Object *object)
{
  if (object->constants == NULL)
    object->constants = object->class->describe_constants (object);
  return object->constants;
}

static const Fields *
get_state (Object *object)
{
  if (object->state == NULL)
    object->state = object->class->describe_state (object);
  return object->state;
}

static void
add_properties (Object *object, Fields *(*describe) (Object *object), GVariantBuilder *builder)
{
  g_autoptr (Fields) fields = describe (object);

  fields_build (fields, builder);
}

GVariant *
object_describe (Object *object)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  if (object->class->wake != NULL)
    object->class->wake (object);
  if (object->description != NULL)
    return object->description;

  add_properties (object, object->class->describe_constants, &builder);
  if (object->state != NULL)
    fields_build (object->state, &builder);
  else if (object->class->describe_state != NULL)
    add_properties (object, object->class->describe_state, &builder);
  object->description = describe_flatten (g_variant_builder_end (&builder));
  return object->description;
}

int
object_get_constant (sd_bus *bus,
                     const char *path,
                     const char *interface,
                     const char *name,
                     sd_bus_message *reply,
                     void *userdata,
                     sd_bus_error *error)
{
  return reply_append (reply, fields_lookup (get_constants (userdata), name));
}

int
object_get_state (sd_bus *bus,
                  const char *path,
                  const char *interface,
                  const char *name,
                  sd_bus_message *reply,
                  void *userdata,
                  sd_bus_error *error)
{
  return reply_append (reply, fields_lookup (get_state (userdata), name));
}

/* A signal can only fail to go out once the bus has closed, and then the service is leaving. */
static void
check_emission (int result, const char *signal)
{
  if (result < 0)
    g_debug ("Could not emit %s: %s", signal, g_strerror (-result));
}

static int
append_field (sd_bus_message *message, const Field *field)
{
  int result = sd_bus_message_open_container (message, SD_BUS_TYPE_DICT_ENTRY, "sv");

  if (result >= 0)
    result = sd_bus_message_append_basic (message, SD_BUS_TYPE_STRING, field->name);
  if (result >= 0)
    result = reply_append_variant (message, field->value);
  return result < 0 ? result : sd_bus_message_close_container (message);
}

/* Making a GVariant of them first would cost more than the rest of the signal. */
static int
append_fields (sd_bus_message *message, const Fields *fields)
{
  int result = sd_bus_message_open_container (message, SD_BUS_TYPE_ARRAY, "{sv}");

  for (unsigned i = 0; result >= 0 && i < fields->len; i++)
    result = append_field (message, &g_array_index (fields, Field, i));
  return result < 0 ? result : sd_bus_message_close_container (message);
}

void
object_announce (Object *object)
{
  g_autoptr (Fields) old = g_steal_pointer (&object->state);

  object->state = object->class->describe_state (object);
  g_clear_pointer (&object->description, g_variant_unref);

  g_autoptr (Fields) changes = fields_find_changes (old, object->state);
  g_autoptr (sd_bus_message) signal = NULL;
  if (changes->len == 0)
    return;

  int result = sd_bus_message_new_signal (object->bus, &signal, object->path, PROPERTIES_INTERFACE,
                                          "PropertiesChanged");
  if (result >= 0)
    result = sd_bus_message_append (signal, "s", object->class->interface);
  if (result >= 0)
    result = append_fields (signal, changes);
  if (result >= 0)
    result = sd_bus_message_append (signal, "as", 0);
  check_emission (result < 0 ? result : sd_bus_send (NULL, signal, NULL), "PropertiesChanged");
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
