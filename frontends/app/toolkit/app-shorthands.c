/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shorthands over GTK. */

#include "app-shorthands.h"

#include "app-speech.h"

double
app_widget_get_em (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = (double) pango_font_description_get_size (font) / PANGO_SCALE;

  if (pango_font_description_get_size_is_absolute (font))
    return size;
  return size * pango_cairo_context_get_resolution (context) / 72;
}

void
app_widget_use_color (GtkWidget *widget, cairo_t *cr, double opacity)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha * opacity);
}

cairo_t *
app_widget_append_cairo (GtkWidget *widget, GtkSnapshot *snapshot)
{
  return gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

void
app_widget_set_css_class (GtkWidget *widget, const char *name, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
app_widget_place_child (GtkWidget *widget, GtkWidget *child, GtkAllocation area)
{
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (widget) - area.x - area.width;

  /* GTK wants every widget measured before it is placed. */
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &area, -1);
}

void
app_widget_remove_children (GtkWidget *widget)
{
  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}

void
app_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

AdwActionRow *
app_action_row_new (const char *title, const char *subtitle, const char *figure, gboolean leads_on)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", leads_on, NULL);
  g_autofree char *name = g_strjoin (", ", title, subtitle, figure, NULL);

  /* Texts that came with its making would be read as markup first. */
  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  if (figure != NULL)
    adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_LABEL, "label", figure, "css-classes",
                                                  (const char *[]) { "heading", "numeric", NULL },
                                                  NULL));
  if (leads_on)
    adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                  "accessible-role",
                                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  app_speech_set_name (GTK_WIDGET (row), name);
  return row;
}

void
app_list_box_clear (GtkListBox *box)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (box, 0)) != NULL)
    gtk_list_box_remove (box, GTK_WIDGET (row));
}

int
app_widget_get_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}
