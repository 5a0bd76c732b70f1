/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What every part of the service on the bus needs. */

#pragma once

#include "bus-names.h"

#include <stdbool.h>
#include <systemd/sd-bus.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sd_bus, sd_bus_flush_close_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sd_bus_message, sd_bus_message_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sd_bus_slot, sd_bus_slot_unref)

static inline GVariant *
bus_describe_path (const char *name)
{
  g_autofree char *path = bus_make_path (name);

  return g_variant_new_object_path (path);
}
