/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A progress bar on standard error, where that is a terminal. */

#include "progress-bar.h"

#include "output.h"

#include <glib/gi18n.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define QUIET_MICROSECONDS (300 * G_TIME_SPAN_MILLISECOND)
#define WANDER_MICROSECONDS (100 * G_TIME_SPAN_MILLISECOND)
#define WANDERER_WIDTH 3
#define BAR_WIDTH 24
#define ERASE_LINE "\r\033[K"

char *
progress_bar_draw (double fraction, int width)
{
  int start = fraction < 0 ? (int) (g_get_monotonic_time () / WANDER_MICROSECONDS % width) : 0;
  int end = fraction < 0 ? start + WANDERER_WIDTH : (int) (fraction * width);
  GString *bar = g_string_new (NULL);

  for (int i = 0; i < width; i++)
    g_string_append (bar, i >= start && i < end ? "█" : "░");
  return g_string_free (bar, FALSE);
}

static void
on_progress (ParlorSearch *search, double fraction, guint64 work, ProgressBar *progress)
{
  gint64 elapsed = g_get_monotonic_time () - progress->began;
  g_autofree char *bar = progress_bar_draw (fraction, BAR_WIDTH);
  g_autofree char *count = g_strdup_printf ("%'" G_GUINT64_FORMAT, work);
  g_autofree char *line = NULL;
  g_autoptr (Canvas) canvas = NULL;
  struct winsize size = { 0 };
  int x;

  if (elapsed < QUIET_MICROSECONDS)
    return;

  /* A line that wrapped could not be erased. */
  ioctl (STDERR_FILENO, TIOCGWINSZ, &size);
  canvas = canvas_new (size.ws_col > 0 ? size.ws_col - 1 : BAR_WIDTH * 3);
  x = canvas_printf (canvas, 0, 0, INK_PLAIN, "%s %s ", progress->title, bar);
  if (fraction >= 0)
    x = canvas_printf (canvas, x, 0, INK_PLAIN, "%3d%% ", (int) (fraction * 100));
  /* Translators: Beside a progress bar: the positions examined, and the seconds taken. */
  canvas_printf (canvas, x + 1, 0, INK_PLAIN,
                 ngettext ("%1$s position, %2$d s", "%1$s positions, %2$d s", work), count,
                 (int) (elapsed / G_TIME_SPAN_SECOND));

  line = g_strchomp (canvas_to_text (canvas, FALSE));
  g_printerr (ERASE_LINE "%s", line);
  progress->is_shown = TRUE;
}

void
progress_bar_begin (ProgressBar *progress, ParlorSearch *search, const char *title)
{
  *progress = (ProgressBar) { search, g_strdup (title), g_get_monotonic_time (), FALSE };
  if (output_is_terminal (STDERR_FILENO))
    g_signal_connect (search, "progress", G_CALLBACK (on_progress), progress);
}

void
progress_bar_end (ProgressBar *progress)
{
  g_signal_handlers_disconnect_by_data (progress->search, progress);
  g_clear_pointer (&progress->title, g_free);
  if (progress->is_shown)
    g_printerr (ERASE_LINE);
}
