/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Sorts a game's help into a tab for each topic, and adds one on its levels. */

#include "app-help-page.h"

#include "app-help-section.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-tab-layout.h"
#include "widgets/app-page-header.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _AppHelpPage {
  GtkBox parent_instance;

  AppPageHeader *header;
  GtkWidget *switcher;
  GtkStack *topics;
};

G_DEFINE_FINAL_TYPE (AppHelpPage, app_help_page, GTK_TYPE_BOX)

static void
add_section (AppHelpPage *self, const char *topic, const char *title, AppHelpSection *section)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->topics, topic);

  if (page == NULL) {
    page = adw_preferences_page_new ();
    gtk_stack_add_titled (self->topics, page, topic, title);
  }
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), ADW_PREFERENCES_GROUP (section));
}

static void
add_game_pages (AppHelpPage *self, ParlorGame *game, gboolean wants_basics)
{
  GPtrArray *pages = parlor_game_get_help_pages (game);

  for (guint i = 0; i < pages->len; i++) {
    ParlorHelpPage *page = pages->pdata[i];
    const char *topic = parlor_help_page_get_topic (page);
    AppHelpSection *section;

    if (wants_basics != (g_str_equal (topic, "rules") || g_str_equal (topic, "scoring")))
      continue;

    section =
        app_help_section_new (parlor_help_page_get_title (page), parlor_help_page_get_body (page));
    if (parlor_help_page_get_moves (page) != NULL)
      app_help_section_add_diagram (section, game, page);
    add_section (self, topic, wording_topic (topic), section);
  }
}

static char *
word_level (ParlorTable *table)
{
  GString *text = g_string_new (wording_description (table));

  for (const char *const *rank = parlor_table_get_ranks (table); *rank != NULL; rank++) {
    /* Translators: A rank, such as "Expert", and the score that earns it. */
    g_autofree char *line =
        g_strdup_printf (_ ("A score of %2$'u earns the rank %1$s."), wording_rank (*rank),
                         parlor_table_get_rank_score (table, *rank));

    wording_append (text, " ", line);
  }
  return g_string_free (text, FALSE);
}

static void
add_levels (AppHelpPage *self, ParlorGame *game)
{
  GListModel *tables = parlor_game_get_all_tables (game);

  for (guint i = 0; i < g_list_model_get_n_items (tables); i++) {
    g_autoptr (ParlorTable) table = g_list_model_get_item (tables, i);
    g_autofree char *body = word_level (table);

    add_section (self, "levels", _ ("Levels"),
                 app_help_section_new (wording_level (parlor_table_get_level (table)), body));
  }
}

static void
add_question (AppHelpPage *self, const char *question, const char *answer)
{
  add_section (self, "questions", wording_topic ("questions"),
               app_help_section_new (question, answer));
}

/* Those that are the same in every game. */
static void
add_common_questions (AppHelpPage *self)
{
  add_question (self, _ ("Do hints and undo cost anything?"),
                _ ("Against the computer, an undo, a hint or the coach makes a round assisted: a "
                   "loss is still a loss, but a win or a draw counts apart and scores nothing. "
                   "Reviewing a finished round is free."));
  add_question (self, _ ("How do I save a round?"),
                _ ("Every move is saved as it is made. Each level keeps its own round, so you can "
                   "leave one, or close the window, and come back to it."));
}

static gboolean
app_help_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (APP_HELP_PAGE (widget)->switcher, GTK_DIR_TAB_FORWARD);
}

static void
activate_read (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_child_focus (GTK_WIDGET (APP_HELP_PAGE (widget)->topics), GTK_DIR_TAB_FORWARD);
}

static void
app_help_page_class_init (AppHelpPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = app_help_page_grab_focus;

  g_type_ensure (APP_TYPE_PAGE_HEADER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/help/app-help-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AppHelpPage, header);
  gtk_widget_class_bind_template_child (widget_class, AppHelpPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, AppHelpPage, topics);
  gtk_widget_class_install_action (widget_class, "help.read", NULL, activate_read);
}

static void
app_help_page_init (AppHelpPage *self)
{
  static const AppKey key = { "Down|Page_Down", "help.read" };

  gtk_widget_init_template (GTK_WIDGET (self));
  app_widget_add_keys (self->switcher, GTK_SHORTCUT_SCOPE_LOCAL, &key, 1);
  gtk_widget_set_layout_manager (self->switcher, app_tab_layout_new ());
}

GtkWidget *
app_help_page_new (ParlorGame *game)
{
  AppHelpPage *self = g_object_new (APP_TYPE_HELP_PAGE, NULL);

  app_page_header_set_title (self->header, _ ("Help"), parlor_game_get_name (game));
  add_game_pages (self, game, TRUE);
  add_levels (self, game);
  add_game_pages (self, game, FALSE);
  add_common_questions (self);
  return GTK_WIDGET (self);
}
