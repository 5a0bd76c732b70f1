/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-narrow.h"

#include "app-shorthands.h"

/* In ems. */
#define NARROWEST_DESKTOP_WINDOW 32

static GdkSurface *
get_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

static void
follow_surface (GtkWidget *widget, void (*changed) (GtkWidget *widget))
{
  g_signal_connect_object (get_surface (widget), "notify::width", G_CALLBACK (changed), widget,
                           G_CONNECT_SWAPPED);
  changed (widget);
}

static void
leave_surface (GtkWidget *widget, gpointer changed)
{
  g_signal_handlers_disconnect_by_func (get_surface (widget), changed, widget);
}

void
app_widget_watch_window_width (GtkWidget *widget, void (*changed) (GtkWidget *widget))
{
  g_signal_connect_after (widget, "realize", G_CALLBACK (follow_surface), changed);
  g_signal_connect (widget, "unrealize", G_CALLBACK (leave_surface), changed);
}

double
app_widget_get_window_ems (GtkWidget *widget)
{
  return gdk_surface_get_width (get_surface (widget)) / app_widget_get_em (widget);
}

static void
drop_sizing_buttons (GtkWidget *bar)
{
  g_autofree char *setting = NULL;
  g_autoptr (GString) layout = NULL;

  g_object_get (gtk_widget_get_settings (bar), "gtk-decoration-layout", &setting, NULL);
  layout = g_string_new (setting);
  g_string_replace (layout, "minimize", "", 0);
  g_string_replace (layout, "maximize", "", 0);
  adw_header_bar_set_decoration_layout (ADW_HEADER_BAR (bar), layout->str);
}

static void
fit_window_buttons (GtkWidget *bar)
{
  gboolean is_narrow = app_widget_get_window_ems (bar) < NARROWEST_DESKTOP_WINDOW;
  gboolean was_narrow = adw_header_bar_get_decoration_layout (ADW_HEADER_BAR (bar)) != NULL;

  if (is_narrow && !was_narrow)
    drop_sizing_buttons (bar);
  else if (!is_narrow && was_narrow)
    adw_header_bar_set_decoration_layout (ADW_HEADER_BAR (bar), NULL);
}

void
app_header_bar_adapt (AdwHeaderBar *bar)
{
  /* Narrow at first, or it could make the window open wider than was asked. */
  drop_sizing_buttons (GTK_WIDGET (bar));
  app_widget_watch_window_width (GTK_WIDGET (bar), fit_window_buttons);
}
