/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Watches every label that is realized, so that it also reaches those inside libadwaita's rows and
 * dialogs. Attributes leave the text as it is, for a screen reader and for the clipboard. */

#include "app-hangul.h"

#include <gtk/gtk.h>

/* In characters. A longer word may still be broken, or it would widen a narrow window. */
#define LONGEST_WORD 10

static gboolean
is_korean_word (const char *start, const char *end)
{
  if (g_utf8_strlen (start, end - start) > LONGEST_WORD)
    return FALSE;

  for (const char *each = start; each < end; each = g_utf8_next_char (each))
    if (g_unichar_get_script (g_utf8_get_char (each)) == G_UNICODE_SCRIPT_HANGUL)
      return TRUE;
  return FALSE;
}

static gboolean
is_about_breaks (PangoAttribute *attribute, gpointer unused)
{
  return attribute->klass->type == PANGO_ATTR_ALLOW_BREAKS;
}

static void
join_syllables (GtkLabel *label)
{
  const char *text = gtk_label_get_text (label);
  PangoAttrList *present = gtk_label_get_attributes (label);
  g_autoptr (PangoAttrList) attributes =
      present != NULL ? pango_attr_list_copy (present) : pango_attr_list_new ();
  g_autoptr (PangoAttrList) outdated = pango_attr_list_filter (attributes, is_about_breaks, NULL);
  gboolean has_changed = outdated != NULL;

  for (const char *start = text, *end; *start != '\0'; start = end + strspn (end, " \n")) {
    end = start + strcspn (start, " \n");
    if (is_korean_word (start, end)) {
      PangoAttribute *joint = pango_attr_allow_breaks_new (FALSE);

      joint->start_index = start - text;
      joint->end_index = end - text;
      pango_attr_list_insert (attributes, joint);
      has_changed = TRUE;
    }
  }
  if (has_changed)
    gtk_label_set_attributes (label, attributes);
}

static gboolean
on_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GObject *widget = g_value_get_object (values);

  if (GTK_IS_LABEL (widget) && gtk_label_get_wrap (GTK_LABEL (widget))) {
    /* A label can be realized more than once. */
    g_signal_handlers_disconnect_by_func (widget, join_syllables, NULL);
    g_signal_connect (widget, "notify::label", G_CALLBACK (join_syllables), NULL);
    join_syllables (GTK_LABEL (widget));
  }
  return TRUE;
}

void
app_hangul_keep_words_whole (void)
{
  /* The signal exists once its class does. */
  gpointer widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realized, NULL,
                              NULL);
  g_type_class_unref (widget_class);
}
