/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Not GFileMonitor, since loading GIO would slow every start. */

#include "catalog/folder-watch.h"

#include <glib-unix.h>
#include <stdalign.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <unistd.h>

#define PAUSE_MS 250
#define MAX_LINKS 8
#define ARRIVALS (IN_CREATE | IN_MOVED_TO)
#define CHANGES (ARRIVALS | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_DELETE | IN_MOVED_FROM)

struct FolderWatch {
  GSourceOnceFunc on_change;
  gpointer user_data;
  int fd;
  guint source;
  GArray *interests;
  guint timer;
  bool is_writing;
};

typedef struct {
  int folder; /* its watch descriptor */
  char *name; /* NULL for every plugin in it */
} Interest;

static void
interest_clear (gpointer interest)
{
  g_free (((Interest *) interest)->name);
}

static bool
is_of_interest (const FolderWatch *watch, const struct inotify_event *event)
{
  for (unsigned i = 0; i < watch->interests->len; i++) {
    const Interest *interest = &g_array_index (watch->interests, Interest, i);

    /* An event without a name is about the folder itself. */
    if (interest->folder == event->wd &&
        (event->len == 0 || (interest->name != NULL ? g_str_equal (interest->name, event->name)
                                                    : is_plugin_name (event->name))))
      return true;
  }
  return (event->mask & IN_Q_OVERFLOW) != 0;
}

static void
on_pause (gpointer user_data)
{
  FolderWatch *watch = user_data;

  watch->timer = 0;
  watch->on_change (watch->user_data);
}

static gboolean
on_events (int fd, GIOCondition condition, gpointer user_data)
{
  FolderWatch *watch = user_data;
  alignas (struct inotify_event) char events[BUFSIZ];
  ssize_t size = read (fd, events, sizeof events);

  for (ssize_t offset = 0; offset < size;) {
    const struct inotify_event *event = (const struct inotify_event *) (events + offset);

    offset += (ssize_t) (sizeof *event + event->len);
    if (is_of_interest (watch, event)) {
      watch->is_writing = (event->mask & (IN_CREATE | IN_MODIFY)) && !(event->mask & IN_ISDIR);
      g_clear_handle_id (&watch->timer, g_source_remove);
      watch->timer = g_timeout_add_once (PAUSE_MS, on_pause, watch);
    }
  }
  return G_SOURCE_CONTINUE;
}

FolderWatch *
folder_watch_new (GSourceOnceFunc on_change, gpointer user_data)
{
  FolderWatch *watch = g_new (FolderWatch, 1);

  *watch = (FolderWatch) { on_change, user_data, inotify_init1 (IN_CLOEXEC | IN_NONBLOCK) };

  /* Ahead of any call that was sent after the change. */
  if (watch->fd >= 0)
    watch->source =
        g_unix_fd_add_full (G_PRIORITY_HIGH, watch->fd, G_IO_IN, on_events, watch, NULL);
  else
    g_message ("New plugins will need a reload to be found: %s", g_strerror (errno));

  watch->interests = g_array_new (FALSE, FALSE, sizeof (Interest));
  g_array_set_clear_func (watch->interests, interest_clear);
  return watch;
}

void
folder_watch_free (FolderWatch *watch)
{
  g_clear_handle_id (&watch->timer, g_source_remove);
  g_clear_handle_id (&watch->source, g_source_remove);
  if (watch->fd >= 0)
    close (watch->fd);
  g_array_unref (watch->interests);
  g_free (watch);
}

static bool
add_interest (FolderWatch *watch, const char *folder, const char *name, uint32_t events)
{
  int descriptor = inotify_add_watch (watch->fd, folder, events | IN_MOVE_SELF | IN_MASK_ADD);

  if (descriptor >= 0)
    g_array_append_vals (watch->interests, (&(Interest) { descriptor, g_strdup (name) }), 1);
  return descriptor >= 0;
}

static bool
add_entry (FolderWatch *watch, const char *path, uint32_t events)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);

  return add_interest (watch, folder, name, events);
}

/* What is missing is awaited in the nearest folder that is there. */
static void
await_path (FolderWatch *watch, const char *missing)
{
  g_autofree char *folder = g_path_get_dirname (missing);

  if (!add_entry (watch, missing, ARRIVALS) && !g_str_equal (folder, missing))
    await_path (watch, folder);
}

void
folder_watch_set_folders (FolderWatch *watch, const char *const *folders)
{
  for (unsigned i = 0; i < watch->interests->len; i++)
    inotify_rm_watch (watch->fd, g_array_index (watch->interests, Interest, i).folder);
  g_array_set_size (watch->interests, 0);
  g_clear_handle_id (&watch->timer, g_source_remove);

  for (size_t i = 0; folders[i] != NULL; i++) {
    g_autofree char *folder = g_canonicalize_filename (folders[i], NULL);

    if (!add_interest (watch, folder, NULL, CHANGES))
      await_path (watch, folder);
  }
}

void
folder_watch_follow_link (FolderWatch *watch, const char *link)
{
  g_autofree char *path = g_strdup (link);

  /* Step by step, since the last may lead nowhere until the next build. */
  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link (path, NULL);
    g_autofree char *folder = g_path_get_dirname (path);

    if (target == NULL)
      break;
    g_free (path);
    path =
        g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    if (!add_entry (watch, path, CHANGES))
      await_path (watch, path);
  }
}

void
folder_watch_flush (FolderWatch *watch)
{
  if (watch->timer != 0 && !watch->is_writing) {
    g_source_remove (watch->timer);
    on_pause (watch);
  }
}
