/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Holds the pages, and what is told over all of them: toasts, trouble and notices. */

#include "app-window.h"
#include "session-notices.h"

#include "app-banner.h"
#include "app-page-stack.h"
#include "app-toast-area.h"
#include "app-toast.h"
#include "app-transfer.h"
#include "pages/games/app-games-page.h"
#include "pages/help/app-help-page.h"
#include "pages/join/app-join-page.h"
#include "pages/progress/app-progress-page.h"
#include "pages/record/app-record-page.h"
#include "pages/review/app-review-page.h"
#include "pages/table/app-table-page.h"
#include "toolkit/app-ask.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-menus.h"
#include "toolkit/app-repeats.h"
#include "toolkit/app-settings.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "widgets/app-button.h"
#include "wording.h"

#include <glib/gi18n.h>

/* In milliseconds. The service usually answers sooner, and then the first frame has the board. */
#define LONGEST_UNSEEN_WAIT 700

struct _AppWindow {
  AdwApplicationWindow parent_instance;

  AppToast *toast;
  AppPageStack *pages;
  AppBanner *banner;

  SessionSeat *seat;
  GSignalGroup *table_signals;
  AppService *service;
  SessionNotices *notices; /* once there is a client */
  guint patience;
  GtkPopover *menu; /* weak: the one that had the focus last */

  /* What was asked for before the service had answered. */
  char *wanted_table;
  char *invitation;
  gboolean wants_games;
};

G_DEFINE_FINAL_TYPE (AppWindow, app_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_empty_page (AppWindow *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/window/app-empty-page.ui");

  app_page_stack_pop_to (self->pages, 0);
  app_page_stack_push (self->pages, GTK_WIDGET (gtk_builder_get_object (builder, "page")),
                       g_get_application_name ());
}

static void
stop_waiting (AppWindow *self)
{
  g_clear_handle_id (&self->patience, g_source_remove);
  if (app_page_stack_get_depth (self->pages) == 0)
    show_empty_page (self);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_present (GTK_WINDOW (self));
}

static void
on_patience_over (gpointer user_data)
{
  AppWindow *self = user_data;

  self->patience = 0;
  stop_waiting (self);
}

static void
find_first_table (AppWindow *self, ParlorClient *client)
{
  ParlorTable *table =
      self->wanted_table != NULL ? parlor_client_get_table (client, self->wanted_table) : NULL;

  if (table == NULL)
    table = parlor_client_get_current (client);
  if (table == NULL)
    return;

  app_page_stack_pop_to (self->pages, 0);
  session_seat_set_table (self->seat, table);
}

static void
grant_wishes (AppWindow *self)
{
  g_autofree char *id = NULL;
  ParlorTable *table;

  if (session_seat_get_table (self->seat) == NULL)
    return;

  id = g_steal_pointer (&self->wanted_table);
  table = id != NULL ? parlor_client_get_table (session_seat_get_client (self->seat), id) : NULL;
  if (table != NULL) {
    session_seat_select (self->seat, table);
    app_page_stack_pop_to (self->pages, 1);
  } else if (id != NULL) {
    g_autofree char *echo = echo_shorten (id);
    /* Translators: %s is what was asked for, such as "chess/hard". */
    g_autofree char *text = g_strdup_printf (_ ("There is no table “%s”."), echo);

    app_toast_show (self->toast, text);
  }

  if (self->wants_games)
    app_page_stack_push (self->pages, app_games_page_new (self->seat), _ ("Games"));
  self->wants_games = FALSE;

  if (self->invitation != NULL)
    app_page_stack_push (self->pages, app_join_page_new (self->seat, self->invitation),
                         _ ("Invitation"));
  g_clear_pointer (&self->invitation, g_free);
}

static void
update_banner (AppWindow *self)
{
  ParlorClient *client = session_seat_get_client (self->seat);
  g_autofree char *trouble = app_service_dup_trouble (self->service);

  /* With a service that shows no sign of life, there is nothing to do but wait. */
  if (client != NULL && parlor_client_get_stalled (client))
    app_banner_show (self->banner, wording_waiting (), NULL, NULL);
  else if (trouble != NULL)
    app_banner_show (self->banner, trouble, _ ("_Retry"), "win.retry");
  else
    app_banner_show (self->banner, client != NULL ? session_notices_peek (self->notices) : NULL,
                     _ ("_OK"), "win.close-notice");
}

static void
on_service_changed (AppWindow *self)
{
  ParlorClient *client = session_seat_get_client (self->seat);

  if (client != NULL && self->notices == NULL) {
    self->notices = session_notices_new (client);
    g_signal_connect_swapped (self->notices, "changed", G_CALLBACK (on_service_changed), self);
    /* One of them may show a game that was rebuilt. */
    g_signal_connect_object (client, "reloaded", G_CALLBACK (app_page_stack_drop_closed),
                             self->pages, G_CONNECT_SWAPPED);
  }

  if (client != NULL && session_seat_get_table (self->seat) == NULL)
    find_first_table (self, client);
  grant_wishes (self);
  stop_waiting (self);
  update_banner (self);
}

static void
on_seat_moved (AppWindow *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);
  g_autofree char *title = wording_table (table);

  gtk_window_set_title (GTK_WINDOW (self), title);
  if (app_page_stack_get_depth (self->pages) == 0)
    app_page_stack_push (self->pages, app_table_page_new (self->seat), C_ ("page", "Table"));
  g_signal_group_set_target (self->table_signals, table);
  update_banner (self);
}

/* The focus would keep a part of a page alive. */
static void
drop_pages (AppWindow *self)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  app_page_stack_pop_to (self->pages, 0);
  app_page_stack_drop_closed (self->pages);
}

static void
show_table_page (AppWindow *self)
{
  app_page_stack_pop_to (self->pages, 1);
}

static void
follow_contrast (GtkWidget *widget)
{
  app_widget_set_css_class (widget, "high-contrast", app_settings_get_palette ()->is_high_contrast);
}

static void
activate_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AppPageStack *pages = APP_WINDOW (widget)->pages;
  guint depth = app_page_stack_get_depth (pages);

  if (depth > 1)
    app_page_stack_pop_to (pages, depth - 1);
}

static void
activate_show_help (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AppWindow *self = APP_WINDOW (widget);
  ParlorTable *table = session_seat_get_table (self->seat);

  if (table != NULL)
    app_page_stack_push (self->pages, app_help_page_new (parlor_table_get_game (table)),
                         _ ("Help"));
}

static void
activate_show_record (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AppWindow *self = APP_WINDOW (widget);

  if (session_seat_get_table (self->seat) != NULL)
    app_page_stack_push (self->pages, app_record_page_new (self->seat), _ ("Statistics"));
}

static void
activate_show_progress (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AppWindow *self = APP_WINDOW (widget);

  if (session_seat_get_table (self->seat) != NULL)
    app_page_stack_push (self->pages, app_progress_page_new (self->seat), _ ("Progress"));
}

static void
show_review (AppWindow *self, SessionRound *round)
{
  app_page_stack_push (self->pages, app_review_page_new (self->seat, round), _ ("Review"));
}

static void
activate_toast (GtkWidget *widget, const char *action, GVariant *text)
{
  app_toast_show (APP_WINDOW (widget)->toast, g_variant_get_string (text, NULL));
}

static void
activate_retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  app_service_retry (APP_WINDOW (widget)->service);
}

static void
activate_close_notice (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (APP_WINDOW (widget)->notices != NULL)
    session_notices_close (APP_WINDOW (widget)->notices);
}

/* GTK makes the title bar's menu itself, so the focus is the first sign of it. */
static void
follow_menu (AppWindow *self, GtkWidget *menu)
{
  if (g_set_weak_pointer (&self->menu, GTK_POPOVER (menu)) && menu != NULL &&
      GTK_IS_WINDOW_HANDLE (gtk_widget_get_parent (menu)))
    app_menu_return_to_page (self->menu);
}

/* An item that is disabled drops the focus, and GTK 4.8 can't take keys in a menu without one. */
static void
on_focus_changed (AppWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus != NULL)
    follow_menu (self, gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER));
  else if (self->menu != NULL && gtk_widget_get_visible (GTK_WIDGET (self->menu)) &&
           !gtk_widget_child_focus (gtk_popover_get_child (self->menu), GTK_DIR_TAB_FORWARD))
    gtk_popover_popdown (self->menu);
}

static gboolean
app_window_close_request (GtkWindow *window)
{
  GSettings *settings = app_settings_get ();
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
  return GTK_WINDOW_CLASS (app_window_parent_class)->close_request (window);
}

static void
app_window_dispose (GObject *object)
{
  AppWindow *self = APP_WINDOW (object);

  g_clear_handle_id (&self->patience, g_source_remove);
  g_clear_weak_pointer (&self->menu);
  g_clear_object (&self->table_signals);
  g_clear_object (&self->notices);
  g_clear_object (&self->service);
  g_clear_object (&self->seat);
  g_clear_pointer (&self->wanted_table, g_free);
  g_clear_pointer (&self->invitation, g_free);
  G_OBJECT_CLASS (app_window_parent_class)->dispose (object);
}

static void
app_window_class_init (AppWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = app_window_close_request;

  g_type_ensure (APP_TYPE_BANNER);
  g_type_ensure (APP_TYPE_BUTTON);
  g_type_ensure (APP_TYPE_PAGE_STACK);
  g_type_ensure (APP_TYPE_TOAST);
  g_type_ensure (APP_TYPE_TOAST_AREA);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/window/app-window.ui");
  gtk_widget_class_bind_template_child (widget_class, AppWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, AppWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, AppWindow, banner);

  gtk_widget_class_install_action (widget_class, "win.back", NULL, activate_back);
  gtk_widget_class_install_action (widget_class, "win.show-help", NULL, activate_show_help);
  gtk_widget_class_install_action (widget_class, "win.show-record", NULL, activate_show_record);
  gtk_widget_class_install_action (widget_class, "win.show-progress", NULL, activate_show_progress);
  gtk_widget_class_install_action (widget_class, "win.toast", "s", activate_toast);
  gtk_widget_class_install_action (widget_class, "win.retry", NULL, activate_retry);
  gtk_widget_class_install_action (widget_class, "win.close-notice", NULL, activate_close_notice);
}

static void
app_window_init (AppWindow *self)
{
  static const AppKey keys[] = {
    { "Escape|<Alt>Left|Back", "win.back" }, { "g", "app.show-games" },
    { "question|F1", "win.show-help" },      { "<Control>c", "round.copy" },
    { "<Control>v", "round.paste" },         { "<Control>o", "round.open" },
    { "<Control>s", "round.save" },          { "q|<Control>w", "window.close" },
  };
  int width, height;

  gtk_widget_init_template (GTK_WIDGET (self));
  app_widget_add_keys (GTK_WIDGET (self), GTK_SHORTCUT_SCOPE_LOCAL, keys, G_N_ELEMENTS (keys));
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
  app_repeats_watch (GTK_WINDOW (self));
  app_speech_watch (GTK_WINDOW (self), NULL);
  app_settings_watch_look (GTK_WIDGET (self), follow_contrast);
  follow_contrast (GTK_WIDGET (self));

  g_settings_get (app_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));

  self->seat = session_seat_new ();
  app_ask_for_seat (GTK_WINDOW (self), self->seat);
  g_signal_connect_object (self->seat, "refused", G_CALLBACK (app_toast_show), self->toast,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->seat, "practising", G_CALLBACK (show_table_page), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->seat, "reviewing", G_CALLBACK (show_review), self,
                           G_CONNECT_SWAPPED);
  app_transfer_attach (GTK_WINDOW (self), self->pages, self->seat);
  self->patience = g_timeout_add_once (LONGEST_UNSEEN_WAIT, on_patience_over, self);
  g_signal_connect_object (self->seat, "notify::table", G_CALLBACK (on_seat_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->seat, "outdated", G_CALLBACK (drop_pages), self,
                           G_CONNECT_SWAPPED);

  self->table_signals = g_signal_group_new (PARLOR_TYPE_TABLE);
  g_signal_group_connect_swapped (self->table_signals, "notify::fault", G_CALLBACK (update_banner),
                                  self);
}

AppWindow *
app_window_new (GtkApplication *application, AppService *service)
{
  AppWindow *self =
      g_object_new (APP_TYPE_WINDOW, "application", application, "maximized",
                    g_settings_get_boolean (app_settings_get (), "window-maximized"), NULL);

  self->service = g_object_ref (service);
  g_signal_connect_swapped (service, "changed", G_CALLBACK (on_service_changed), self);
  app_service_set_seat (service, self->seat);
  return self;
}

void
app_window_present (AppWindow *self)
{
  if (self->patience == 0)
    gtk_window_present (GTK_WINDOW (self));
}

void
app_window_open_table (AppWindow *self, const char *table)
{
  g_free (self->wanted_table);
  self->wanted_table = g_strdup (table);
  self->wants_games = FALSE;
  grant_wishes (self);
  app_window_present (self);
}

void
app_window_show_games (AppWindow *self)
{
  self->wants_games = TRUE;
  grant_wishes (self);
  app_window_present (self);
}

void
app_window_open_invitation (AppWindow *self, const char *text)
{
  g_free (self->invitation);
  self->invitation = g_strdup (text);
  grant_wishes (self);
  app_window_present (self);
}
