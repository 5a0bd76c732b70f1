/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the manager, games and tables have in common: a place on the bus, and properties that are
 * worked out when first asked for and announced when they differ. */

#pragma once

#include "bus/bus.h"
#include "describe/fields.h"
#include "rules.h"

typedef struct Object Object;

typedef struct {
  const char *interface;
  const sd_bus_vtable *vtable;
  Fields *(*describe_constants) (Object *object);
  Fields *(*describe_state) (Object *object); /* the properties that change; may be NULL */
  void (*clear) (Object *object);             /* may be NULL */
  void (*wake) (Object *object);              /* before each use; may be NULL */
} ObjectClass;

/* The first member of each kind of object. A handler's userdata points to it. */
struct Object {
  const ObjectClass *class;
  sd_bus *bus;
  char *path;
  const Rules *rules; /* NULL for the manager */
  Fields *constants;  /* all three NULL until needed */
  Fields *state;
  GVariant *description;
  sd_bus_slot *slots[5]; /* that keep it on the bus */
};

#define CONSTANT_PROPERTY(name, type)                                                              \
  SD_BUS_PROPERTY (name, type, object_get_constant, 0, SD_BUS_VTABLE_PROPERTY_CONST)
#define CHANGING_PROPERTY(name, type)                                                              \
  SD_BUS_PROPERTY (name, type, object_get_state, 0, SD_BUS_VTABLE_PROPERTY_EMITS_CHANGE)

/* Takes the path. */
void object_init (Object *object, const ObjectClass *class, sd_bus *bus, char *path);
/* Frees all that it is the first member of. */
void object_free (Object *object);

/* All its properties, as an a{sv} that it keeps until one of them changes. */
GVariant *object_describe (Object *object);

typedef int ObjectGetter (sd_bus *bus,
                          const char *path,
                          const char *interface,
                          const char *name,
                          sd_bus_message *reply,
                          void *userdata,
                          sd_bus_error *error);

ObjectGetter object_get_constant;
ObjectGetter object_get_state;

/* Describes the object anew, and emits PropertiesChanged for what differs from its state, which
 * must have been worked out before the change. */
void object_announce (Object *object);

void object_emit (Object *object, const char *signal, const char *types, ...);
