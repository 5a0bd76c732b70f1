/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keeps one window for all launches, and opens the windows that lie over it. */

#include "app-application.h"

#include "session-link.h"
#include "toolkit/app-hangul.h"
#include "toolkit/app-keys.h"
#include "toolkit/app-settings.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "window/app-preferences.h"
#include "window/app-shortcuts.h"
#include "window/app-window.h"

#include <glib/gi18n.h>

#define EXIT_USAGE 2

struct _AppApplication {
  AdwApplication parent_instance;

  AppService *early_service; /* until the window takes it */
  AppWindow *window;         /* weak */
};

G_DEFINE_FINAL_TYPE (AppApplication, app_application, ADW_TYPE_APPLICATION)

static AppService *
connect_to_service (GApplication *application)
{
  return app_service_new (g_application_get_dbus_connection (application));
}

static AppWindow *
ensure_window (AppApplication *self)
{
  if (self->window == NULL) {
    g_autoptr (AppService) service = g_steal_pointer (&self->early_service);

    if (service == NULL)
      service = connect_to_service (G_APPLICATION (self));
    g_set_weak_pointer (&self->window, app_window_new (GTK_APPLICATION (self), service));
  }
  return self->window;
}

static void
present_over_window (AppApplication *self, const char *name, GtkWindow *window)
{
  GtkWindow *parent = GTK_WINDOW (ensure_window (self));
  int width, parent_width;

  g_debug ("Showing the window %s", name);
  g_object_get (window, "default-width", &width, NULL);
  g_object_get (parent, "default-width", &parent_width, NULL);
  if (width > parent_width)
    g_object_set (window, "default-width", parent_width, NULL);
  gtk_window_set_transient_for (window, parent);
  gtk_window_set_destroy_with_parent (window, TRUE);
  gtk_window_set_modal (window, TRUE);
  app_keys_allow_quit (window);
  app_speech_watch (window, NULL);
  gtk_window_present (window);
}

static void
activate_open_table (GSimpleAction *action, GVariant *table, gpointer user_data)
{
  app_window_open_table (ensure_window (user_data), g_variant_get_string (table, NULL));
}

static void
activate_show_games (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  app_window_show_games (ensure_window (user_data));
}

static void
activate_join (GSimpleAction *action, GVariant *text, gpointer user_data)
{
  app_window_open_invitation (ensure_window (user_data), g_variant_get_string (text, NULL));
}

static void
activate_preferences (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  present_over_window (user_data, "preferences", app_preferences_new ());
}

static void
activate_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  present_over_window (user_data, "shortcuts", app_shortcuts_new ());
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/window/app-about.ui");
  /* Translators: Who or what made this translation. */
  const char *translators = _ ("translator-credits");

  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "version")), PACKAGE_VERSION);
  app_label_show_text (GTK_LABEL (gtk_builder_get_object (builder, "translators")),
                       g_str_equal (translators, "translator-credits") ? NULL : translators);
  present_over_window (user_data, "about", GTK_WINDOW (gtk_builder_get_object (builder, "about")));
}

static void
activate_quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  AppApplication *self = user_data;

  /* Closing, unlike destroying, saves the window's size; but it needs a window that is shown. */
  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  g_application_quit (G_APPLICATION (self));
}

static void
apply_style (void)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[g_settings_get_enum (app_settings_get (), "style")]);
}

static void
read_icons (GTask *task, gpointer theme, gpointer unused, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APP_ID));
}

/* GTK reads the icon theme in a thread. Adding a folder waits for that thread and drops its work,
 * which the first frame then does again. A resource base path would add ours at the worst moment,
 * just before libadwaita adds its own. */
static void
add_resources (GdkDisplay *display)
{
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (display);
  g_autoptr (GTask) task = g_task_new (icons, NULL, NULL, NULL);
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, APP_PATH "/style.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_icon_theme_add_resource_path (icons, APP_PATH "/icons");
  g_task_run_in_thread (task, read_icons);
}

static void
app_application_startup (GApplication *application)
{
  GtkApplication *app = GTK_APPLICATION (application);

  /* The service then starts, and its answer is read, while GTK does. */
  APP_APPLICATION (application)->early_service = connect_to_service (application);
  g_application_set_resource_base_path (application, NULL);
  G_APPLICATION_CLASS (app_application_parent_class)->startup (application);
  add_resources (gdk_display_get_default ());
  app_hangul_keep_words_whole ();

  g_signal_connect (app_settings_get (), "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style ();

  gtk_application_set_accels_for_action (app, "app.quit", (const char *[]) { APP_QUIT_KEY, NULL });
  gtk_application_set_accels_for_action (app, "app.preferences",
                                         (const char *[]) { "<Control>comma", NULL });
  gtk_application_set_accels_for_action (app, "app.shortcuts",
                                         (const char *[]) { "<Control>question", NULL });
}

static void
app_application_activate (GApplication *application)
{
  app_window_present (ensure_window (APP_APPLICATION (application)));
}

/* The desktop opens nothing with it but links of its own scheme. */
static void
app_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_autofree char *link = n_files > 0 ? session_dup_link (files[0]) : g_strdup ("");

  app_window_open_invitation (ensure_window (APP_APPLICATION (application)), link);
}

/* Whichever instance has the window gets the table or the invitation as an action. */
static int
app_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autofree const char **tables = NULL;
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("parlor-app %s\n", PACKAGE_VERSION);
    return EXIT_SUCCESS;
  }

  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&s", &tables))
    return -1;
  if (tables[0] == NULL || tables[1] != NULL) {
    g_printerr ("%s\n", _ ("Name one table at most, as GAME or GAME/LEVEL."));
    return EXIT_USAGE;
  }

  if (!g_application_register (application, NULL, &error)) {
    g_printerr ("%s\n", error->message);
    return EXIT_FAILURE;
  }
  g_action_group_activate_action (
      G_ACTION_GROUP (application),
      g_ascii_strncasecmp (tables[0], "parlor:", strlen ("parlor:")) == 0 ? "join" : "open-table",
      g_variant_new_string (tables[0]));
  return -1;
}

static void
app_application_finalize (GObject *object)
{
  g_clear_object (&APP_APPLICATION (object)->early_service);
  g_clear_weak_pointer (&APP_APPLICATION (object)->window);
  G_OBJECT_CLASS (app_application_parent_class)->finalize (object);
}

static void
app_application_class_init (AppApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_application_finalize;
  application_class->startup = app_application_startup;
  application_class->activate = app_application_activate;
  application_class->open = app_application_open;
  application_class->handle_local_options = app_application_handle_local_options;
}

static void
app_application_init (AppApplication *self)
{
  static const GActionEntry actions[] = {
    { "open-table", activate_open_table, "s" },
    { "show-games", activate_show_games },
    { "join", activate_join, "s" },
    { "preferences", activate_preferences },
    { "shortcuts", activate_shortcuts },
    { "about", activate_about },
    { "quit", activate_quit },
  };
  const GOptionEntry options[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_STRING_ARRAY, NULL, NULL,
      _ ("[GAME[/LEVEL] | INVITATION]") },
    { NULL },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (
      G_APPLICATION (self), _ ("Play board games. Without a table, it opens the current one."));
}

AppApplication *
app_application_new (void)
{
  return g_object_new (APP_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
