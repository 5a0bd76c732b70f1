/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-title.h"

#include "toolkit/app-shorthands.h"

/* A plugin may give its game any name, and that must leave the page some room. */
#define MOST_LINES 3

struct _AppTitle {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
};

G_DEFINE_FINAL_TYPE (AppTitle, app_title, GTK_TYPE_BOX)

static GtkLabel *
add_label (AppTitle *self, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "natural-wrap-mode",
                                   GTK_NATURAL_WRAP_NONE, "lines", MOST_LINES, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (self), label);
  return GTK_LABEL (label);
}

static void
app_title_class_init (AppTitleClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pagetitle");
}

static void
app_title_init (AppTitle *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  self->title = add_label (self, "heading");
  self->subtitle = add_label (self, "detail");
}

void
app_title_set (AppTitle *self, const char *title, const char *subtitle)
{
  gtk_label_set_label (self->title, title);
  app_label_show_text (self->subtitle, subtitle);
}
