/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Where Parlor's programs find each other on the session bus. */

#pragma once

#include <glib.h>

#define BUS_NAME "org.parlor.Games1"
#define BUS_PATH "/org/parlor/Games1"
#define MANAGER_INTERFACE BUS_NAME ".Manager"
#define GAME_INTERFACE BUS_NAME ".Game"
#define TABLE_INTERFACE BUS_NAME ".Table"
#define ERROR_PREFIX BUS_NAME ".Error."

/* No public API. Its method Read returns what GetManagedObjects does, and the manager too, as the
 * bytes of one GVariant. The bus and GDBus pass bytes on whole, but would take apart each of the
 * listing's 25,000 values, and that is most of a client's start. */
#define LISTING_INTERFACE BUS_NAME ".Listing"
#define LISTING_TYPE "a{oa{sa{sv}}}"

#define LINK_NAME "org.parlor.Link1"
#define LINK_PATH "/org/parlor/Link1"

#define SEARCH_NAME "org.parlor.Search"
#define SEARCH_PATH "/org/parlor/Search"

#define DBUS_NAME "org.freedesktop.DBus"
#define DBUS_PATH "/org/freedesktop/DBus"
#define PROPERTIES_INTERFACE DBUS_NAME ".Properties"
#define OBJECT_MANAGER_INTERFACE DBUS_NAME ".ObjectManager"

/* The path of a game's id, or of a table's name. */
static inline char *
bus_make_path (const char *name)
{
  return g_strdelimit (g_strconcat (BUS_PATH "/", name, NULL), "-", '_');
}
