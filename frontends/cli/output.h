/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Standard output and standard error, in the locale's encoding. */

#pragma once

#include "draw/canvas.h"

#include <parlor/parlor.h>

/* Routes g_print() and g_printerr() through the locale's encoding. */
void output_init (void);

/* FALSE once anything could not be written, as when the reader of a pipe has left. */
gboolean output_flush (GError **error);

/* Whether the descriptor is a terminal that can do more than print lines. */
gboolean output_is_terminal (int fd);
gboolean output_may_use_color (void);

/* An empty canvas as wide as a comfortable line of the output. */
Canvas *output_new_canvas (void);
void output_canvas (const Canvas *canvas);

/* A line on standard output, or on standard error after the program's name. NULL says nothing. */
void output_line (const char *text);
void output_remark (const char *text);
/* On standard error, with nothing added. */
void output_aside (const char *text);

/* The client may be NULL. */
void output_error (ParlorClient *client, const GError *error);
/* Says so if the service has stopped answering. */
void output_if_stalled (ParlorClient *client);

/* Sets an error whose message is fit for people, and returns FALSE. */
gboolean output_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
