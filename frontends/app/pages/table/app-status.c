/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Words a round's state, and at its end adds up the score and names what it set anew. */

#include "app-status.h"

#include "toolkit/app-shorthands.h"
#include "wording.h"

#include <glib/gi18n.h>

#define SEPARATOR " · "

struct _AppStatus {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkBox *result;
};

G_DEFINE_FINAL_TYPE (AppStatus, app_status, GTK_TYPE_BOX)

static const char *
word_standing (ParlorTable *table)
{
  ParlorStanding standing = parlor_table_get_standing (table);

  if (standing == PARLOR_STANDING_PRACTICE)
    return _ ("Practice round, not recorded");
  if (standing == PARLOR_STANDING_ASSISTED)
    return _ ("Played with help");
  return NULL;
}

static void
show_detail (AppStatus *self, ParlorTable *table)
{
  g_autoptr (GString) text = g_string_new (word_standing (table));
  g_autofree char *prospect = wording_prospect (table);
  g_autofree char *next_rank = wording_next_rank (table);
  g_autofree char *record = wording_record (table);

  if (prospect != NULL && parlor_table_get_state (table) == PARLOR_STATE_PLAYING) {
    wording_append (text, SEPARATOR, prospect);
    wording_append (text, SEPARATOR, next_rank);
  } else if (text->len == 0 || !wording_says_you (table)) {
    wording_append (text, "\n", record);
  }
  gtk_label_set_label (self->detail, text->str);
}

static void
add_row (AppStatus *self, const char *text, GtkWidget *figure, const char *css_class)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_box_append (GTK_BOX (row), figure);
  gtk_widget_add_css_class (row, css_class);
  gtk_box_append (self->result, row);
}

static void
add_points (AppStatus *self, const char *text, guint points, const char *css_class)
{
  g_autofree char *figure = g_strdup_printf ("%'u", points);

  add_row (self, text, gtk_label_new (figure), css_class);
}

static void
add_achievement (AppStatus *self, ParlorTable *table, ParlorAchievements achievement)
{
  g_autofree char *streak =
      g_strdup_printf ("%'u", parlor_statistics_get_streak (parlor_table_get_statistics (table)));
  GtkWidget *figure = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  if (achievement == PARLOR_ACHIEVEMENTS_BEST_STREAK)
    gtk_box_append (GTK_BOX (figure), gtk_label_new (streak));
  else if (achievement == PARLOR_ACHIEVEMENTS_RANK)
    gtk_box_append (GTK_BOX (figure), gtk_label_new (wording_rank (parlor_table_get_rank (table))));
  gtk_box_append (GTK_BOX (figure),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "parlor-star-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  add_row (self, wording_achievement (achievement), figure, "achievement");
}

static void
add_result (AppStatus *self, ParlorTable *table)
{
  GPtrArray *parts = parlor_table_get_score_parts (table);

  if (parlor_table_get_score (table) > 0) {
    for (guint i = 0; i < parts->len; i++)
      add_points (self, parlor_score_part_get_text (parts->pdata[i]),
                  parlor_score_part_get_points (parts->pdata[i]), "part");
    add_points (self, _ ("Score"), parlor_table_get_score (table), "total");
  }

  for (guint flag = PARLOR_ACHIEVEMENTS_BEST_SCORE; flag <= PARLOR_ACHIEVEMENTS_RANK; flag <<= 1)
    if (parlor_table_get_achievements (table) & flag)
      add_achievement (self, table, flag);
}

static void
app_status_class_init (AppStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/pages/table/app-status.ui");
  gtk_widget_class_bind_template_child (widget_class, AppStatus, title);
  gtk_widget_class_bind_template_child (widget_class, AppStatus, detail);
  gtk_widget_class_bind_template_child (widget_class, AppStatus, result);
}

static void
app_status_init (AppStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
app_status_show (AppStatus *self, ParlorTable *table, ParlorPosition *position)
{
  gboolean is_current = parlor_position_equal (position, parlor_table_get_position (table));
  ParlorState state = parlor_position_get_state (position);

  if (is_current)
    gtk_label_set_label (self->title, wording_table_state (table));
  else if (state == PARLOR_STATE_PLAYING)
    gtk_label_set_label (self->title, wording_turn (parlor_position_get_to_move (position), table));

  /* The table's figures would give away the end of a move that is still falling. */
  if (!is_current)
    return;

  show_detail (self, table);
  app_widget_remove_children (GTK_WIDGET (self->result));
  if (state != PARLOR_STATE_PLAYING)
    add_result (self, table);
  gtk_widget_set_visible (GTK_WIDGET (self->result),
                          gtk_widget_get_first_child (GTK_WIDGET (self->result)) != NULL);
}
