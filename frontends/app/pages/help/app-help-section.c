/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Sets a page of help. The service works out the position of its diagram. */

#include "app-help-section.h"

#include "board/app-board-view.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "wording.h"

/* In pixels. */
#define SMALL_DIAGRAM 200
#define LARGE_DIAGRAM 340
#define DIAGRAM_ROW 42

struct _AppHelpSection {
  AdwPreferencesGroup parent_instance;

  GtkLabel *heading;
  GtkWidget *paragraph; /* takes the focus, which a label does only if it is selectable */
  GtkLabel *body;
  AppBoardView *diagram;
  GCancellable *describing;
};

G_DEFINE_FINAL_TYPE (AppHelpSection, app_help_section, ADW_TYPE_PREFERENCES_GROUP)

static void
on_described (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ParlorGame *game = PARLOR_GAME (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (ParlorPosition) position = parlor_game_describe_finish (game, result, &error);
  g_autofree char *words = NULL;
  AppHelpSection *self = user_data;

  if (position == NULL) {
    if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
      gtk_widget_set_visible (GTK_WIDGET (self->diagram), FALSE);
    return;
  }

  words = wording_board (game, position, NULL);
  app_board_view_set_position (self->diagram, game, position);
  app_speech_set_name (GTK_WIDGET (self->diagram), words);
}

static void
app_help_section_dispose (GObject *object)
{
  AppHelpSection *self = APP_HELP_SECTION (object);

  g_cancellable_cancel (self->describing);
  g_clear_object (&self->describing);
  G_OBJECT_CLASS (app_help_section_parent_class)->dispose (object);
}

static void
app_help_section_class_init (AppHelpSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_help_section_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/help/app-help-section.ui");
  gtk_widget_class_bind_template_child (widget_class, AppHelpSection, heading);
  gtk_widget_class_bind_template_child (widget_class, AppHelpSection, paragraph);
  gtk_widget_class_bind_template_child (widget_class, AppHelpSection, body);
}

static void
app_help_section_init (AppHelpSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AppHelpSection *
app_help_section_new (const char *title, const char *body)
{
  AppHelpSection *self = g_object_new (APP_TYPE_HELP_SECTION, NULL);

  app_label_show_text (self->heading, title);
  app_label_show_text (self->body, body);
  app_speech_set_name (self->paragraph, body);
  gtk_widget_set_visible (self->paragraph, gtk_widget_get_visible (GTK_WIDGET (self->body)));
  return self;
}

void
app_help_section_add_diagram (AppHelpSection *self, ParlorGame *game, ParlorHelpPage *page)
{
  GtkWidget *diagram = app_board_view_new (PAINTER_TRIM_LABELS);
  int rows = parlor_game_get_rows (game) * parlor_game_get_layers (game);

  self->diagram = APP_BOARD_VIEW (diagram);
  gtk_widget_set_size_request (diagram, -1,
                               CLAMP (rows * DIAGRAM_ROW, SMALL_DIAGRAM, LARGE_DIAGRAM));
  gtk_widget_set_margin_top (diagram, 12);
  gtk_widget_set_focusable (diagram, TRUE);
  gtk_widget_add_css_class (diagram, "diagram");
  app_board_view_set_advice (
      self->diagram, &(SessionAdvice) { .cells = (GStrv) parlor_help_page_get_cells (page) });
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), diagram);

  self->describing = g_cancellable_new ();
  parlor_game_describe (game, 1, parlor_help_page_get_moves (page), self->describing, on_described,
                        self);
}
