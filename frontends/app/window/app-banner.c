/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shows a message until its cause is gone, and speaks it once. */

#include "app-banner.h"

#include "toolkit/app-speech.h"
#include "widgets/app-fold.h"

struct _AppBanner {
  AdwBin parent_instance;

  GtkLabel *message;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (AppBanner, app_banner, ADW_TYPE_BIN)

static void
app_banner_class_init (AppBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (APP_TYPE_FOLD);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/window/app-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, AppBanner, message);
  gtk_widget_class_bind_template_child (widget_class, AppBanner, button);
  gtk_widget_class_set_css_name (widget_class, "troublebar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
app_banner_init (AppBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
app_banner_show (AppBanner *self, const char *message, const char *button, const char *action)
{
  gboolean is_new = g_strcmp0 (message, gtk_label_get_label (self->message)) != 0;

  gtk_widget_set_visible (GTK_WIDGET (self), message != NULL);
  gtk_label_set_label (self->message, message != NULL ? message : "");
  if (message == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->button), button != NULL);
  if (button != NULL) {
    gtk_button_set_label (self->button, button);
    app_speech_mend_buttons (GTK_WIDGET (self));
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), action);
  }
  if (is_new)
    app_speech_say (GTK_WIDGET (self), message);
}
