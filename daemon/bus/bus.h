/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The service's names on the bus, and sd-bus's types for g_autoptr. */

#pragma once

#include <glib.h>
#include <stdbool.h>
#include <systemd/sd-bus.h>

#define BUS_NAME "org.parlor.Games1"
#define BUS_PATH "/org/parlor/Games1"
#define MANAGER_INTERFACE BUS_NAME ".Manager"
#define GAME_INTERFACE BUS_NAME ".Game"
#define TABLE_INTERFACE BUS_NAME ".Table"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sd_bus, sd_bus_flush_close_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sd_bus_message, sd_bus_message_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sd_bus_slot, sd_bus_slot_unref)

/* The path of a game's id, or of a table's name. */
static inline char *
bus_make_path (const char *name)
{
  return g_strdelimit (g_strconcat (BUS_PATH "/", name, NULL), "-", '_');
}

static inline GVariant *
bus_describe_path (const char *name)
{
  g_autofree char *path = bus_make_path (name);

  return g_variant_new_object_path (path);
}
