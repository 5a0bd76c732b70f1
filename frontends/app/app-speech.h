/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Speaks to a screen reader. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Has the screen reader say a text, wherever in the widget's window the focus is. */
void app_speech_say (GtkWidget *widget, const char *text);

/* Gives a widget the name that a screen reader knows it by. */
void app_speech_set_name (GtkWidget *widget, const char *name);

/* Adds a sentence or a line to what will be said or shown. NULL adds nothing. */
void app_speech_append (GString *text, const char *separator, const char *more);

G_END_DECLS
