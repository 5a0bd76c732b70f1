/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes announcements, also where GTK has no call for them. */

#include "app-speech.h"

#if GTK_CHECK_VERSION(4, 14, 0)

static void
announce (GtkRoot *root, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

#define SPOKEN "app-spoken"

static void
forget_spoken (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (
      gtk_widget_get_root (widget) != NULL ? (gpointer) gtk_widget_get_root (widget) : widget,
      forget_spoken, widget);
  g_object_set_data (G_OBJECT (widget), SPOKEN, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                  -1);
}

/* Orca speaks a change to the description of the focused widget, so the text is put there until
 * the focus moves on. */
static void
announce (GtkRoot *root, const char *text)
{
  GtkWidget *focus = gtk_root_get_focus (root);
  const char *previous;
  char *spoken;

  if (focus == NULL)
    return;

  previous = g_object_get_data (G_OBJECT (focus), SPOKEN);
  if (previous == NULL)
    g_signal_connect_object (root, "notify::focus-widget", G_CALLBACK (forget_spoken), focus,
                             G_CONNECT_SWAPPED);

  /* The same text again would be no change. */
  spoken = g_strconcat (text, g_strcmp0 (previous, text) == 0 ? " " : NULL, NULL);
  g_object_set_data_full (G_OBJECT (focus), SPOKEN, spoken, g_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
}

#endif

void
app_speech_say (GtkWidget *widget, const char *text)
{
  if (text != NULL && *text != '\0' && gtk_widget_get_mapped (widget))
    announce (gtk_widget_get_root (widget), text);
}

void
app_speech_set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
app_speech_append (GString *text, const char *separator, const char *more)
{
  if (more == NULL || *more == '\0')
    return;
  if (text->len > 0)
    g_string_append (text, separator);
  g_string_append (text, more);
}
