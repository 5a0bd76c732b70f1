/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One label that fades in and out. AdwToastOverlay won't do: in 1.2 it uses a freed toast if one is
 * replaced while it slides in, and in 1.7 it announces each, which crashes GTK where there is no
 * accessibility bus. */

#include "app-toast.h"

#include "toolkit/app-speech.h"

#define SHOWN_MS 3000

struct _AppToast {
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *message;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (AppToast, app_toast, ADW_TYPE_BIN)

static void
fade_out (gpointer user_data)
{
  AppToast *self = user_data;

  self->timeout = 0;
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
}

/* Else a screen reader would still find the text. */
static void
hide_once_faded (AppToast *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), self->timeout != 0);
}

static void
app_toast_dispose (GObject *object)
{
  g_clear_handle_id (&APP_TOAST (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (app_toast_parent_class)->dispose (object);
}

static void
app_toast_class_init (AppToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_toast_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/window/app-toast.ui");
  gtk_widget_class_bind_template_child (widget_class, AppToast, revealer);
  gtk_widget_class_bind_template_child (widget_class, AppToast, message);
  gtk_widget_class_bind_template_callback (widget_class, hide_once_faded);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_toast_init (AppToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
app_toast_show (AppToast *self, const char *text)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (SHOWN_MS, fade_out, self);

  gtk_label_set_label (self->message, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  app_speech_say (GTK_WIDGET (self), text);
}
