/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A widget's keys. They are shortcuts, whose letters work under any keyboard layout. */

#pragma once

#include <gtk/gtk.h>

#define APP_QUIT_KEY "<Control>q"

typedef struct {
  const char *trigger; /* as gtk_shortcut_trigger_parse_string() reads it */
  const char *action;
  int argument; /* 0 for none */
} AppKey;

void
app_widget_add_keys (GtkWidget *widget, GtkShortcutScope scope, const AppKey *keys, gsize n_keys);

/* For a window over the main one, which the application's own keys do not reach. */
void app_keys_allow_quit (GtkWindow *window);

/* A controller for keys that call back, which the caller adds to a widget. */
GtkEventController *app_keys_new (GtkShortcutScope scope, GtkPropagationPhase phase);
void app_keys_add_callback (GtkEventController *keys,
                            const char *trigger,
                            GtkShortcutFunc func,
                            GVariant *argument);

/* Does what a plain key does in the widget, or in whichever shown part of it has that key. Keys of
 * the capture phase are left out, as it is they that ask. Returns whether any took it. */
gboolean app_keys_press (GtkWidget *widget, guint keyval);
