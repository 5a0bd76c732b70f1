/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Standard output and standard error, in the locale's encoding. */

#include "output.h"

#include "draw/text.h"
#include "wording.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define LINE_WIDTH 80
#define MIN_LINE_WIDTH 64

static int write_errno;

static void
print_result (const char *text)
{
  g_autofree char *local = text_to_locale (text);

  if (fputs (local, stdout) == EOF && write_errno == 0)
    write_errno = errno;
}

static void
print_trouble (const char *text)
{
  g_autofree char *local = text_to_locale (text);

  output_flush (NULL);
  fputs (local, stderr);
}

void
output_init (void)
{
  g_set_print_handler (print_result);
  g_set_printerr_handler (print_trouble);
}

gboolean
output_flush (GError **error)
{
  if ((fflush (stdout) == EOF || ferror (stdout)) && write_errno == 0)
    write_errno = errno;
  if (write_errno == 0)
    return TRUE;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (write_errno),
               _ ("The output can’t be written: %s"), g_strerror (write_errno));
  return FALSE;
}

gboolean
output_is_terminal (int fd)
{
  const char *kind = g_getenv ("TERM");

  return isatty (fd) && kind != NULL && *kind != '\0' && !g_str_equal (kind, "dumb");
}

gboolean
output_may_use_color (void)
{
  const char *no_color = g_getenv ("NO_COLOR");

  return output_is_terminal (STDOUT_FILENO) && (no_color == NULL || *no_color == '\0');
}

/* A canvas clips, so on a very narrow terminal it is better that the lines run over. */
Canvas *
output_new_canvas (void)
{
  struct winsize size;

  if (ioctl (STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    return canvas_new (CLAMP (size.ws_col, MIN_LINE_WIDTH, LINE_WIDTH));
  return canvas_new (LINE_WIDTH);
}

void
output_canvas (const Canvas *canvas)
{
  g_autofree char *text = canvas_to_text (canvas, output_may_use_color ());

  g_print ("%s", text);
}

/* A terminal breaks a long line at its edge, even inside a word, and Korean is then misread. */
static char *
fit_to_terminal (int fd, const char *text)
{
  struct winsize size;

  if (text_has_wide (text) && ioctl (fd, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    return text_break_at_spaces (text, size.ws_col);
  return g_strdup (text);
}

void
output_line (const char *text)
{
  if (text == NULL)
    return;

  g_autofree char *lines = fit_to_terminal (STDOUT_FILENO, text);

  g_print ("%s\n", lines);
}

void
output_remark (const char *text)
{
  if (text == NULL)
    return;

  g_autofree char *remark = g_strconcat ("parlor: ", text, "\n", NULL);

  output_aside (remark);
}

void
output_aside (const char *text)
{
  g_autofree char *lines = fit_to_terminal (STDERR_FILENO, text);

  g_printerr ("%s", lines);
}

void
output_error (ParlorClient *client, const GError *error)
{
  g_autofree char *text = wording_error (client, error);

  output_remark (text);
}

void
output_if_stalled (ParlorClient *client)
{
  if (parlor_client_get_stalled (client))
    output_remark (wording_waiting ());
}

gboolean
output_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (G_IO_ERROR, G_IO_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}
