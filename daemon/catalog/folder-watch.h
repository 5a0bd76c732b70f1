/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells when the plugin files may have changed. It never wakes otherwise. */

#pragma once

#include <glib.h>

typedef struct FolderWatch FolderWatch;

/* The function is called once the changes have paused, since a build takes several steps. */
FolderWatch *folder_watch_new (GSourceOnceFunc on_change, gpointer user_data);
void folder_watch_free (FolderWatch *watch);

/* Watches the plugins in these folders, or for the folders to be made, and forgets all else. */
void folder_watch_set_folders (FolderWatch *watch, const char *const *folders);
/* If a plugin in them is a link, also watches what it leads to. */
void folder_watch_follow_link (FolderWatch *watch, const char *link);

/* Tells of a change now, unless a file is still being written. */
void folder_watch_flush (FolderWatch *watch);

static inline gboolean
is_plugin_name (const char *name)
{
  return name[0] != '.' && g_str_has_suffix (name, ".so");
}
