/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-keys.h"

/* Tells the app's own controllers from GTK's, some of which list the keys of other widgets. */
#define KEYS_NAME "app-keys"

GtkEventController *
app_keys_new (GtkShortcutScope scope, GtkPropagationPhase phase)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), scope);
  gtk_event_controller_set_propagation_phase (keys, phase);
  if (phase != GTK_PHASE_CAPTURE)
    gtk_event_controller_set_name (keys, KEYS_NAME);
  return keys;
}

static void
add_key (GtkEventController *keys,
         const char *trigger,
         GtkShortcutAction *action,
         GVariant *argument)
{
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), action);

  gtk_shortcut_set_arguments (shortcut, argument);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
}

void
app_keys_add_callback (GtkEventController *keys,
                       const char *trigger,
                       GtkShortcutFunc func,
                       GVariant *argument)
{
  add_key (keys, trigger, gtk_callback_action_new (func, NULL, NULL), argument);
}

void
app_widget_add_keys (GtkWidget *widget, GtkShortcutScope scope, const AppKey *keys, gsize n_keys)
{
  GtkEventController *controller = app_keys_new (scope, GTK_PHASE_BUBBLE);

  for (gsize i = 0; i < n_keys; i++)
    add_key (controller, keys[i].trigger, gtk_named_action_new (keys[i].action),
             keys[i].argument != 0 ? g_variant_new_int32 (keys[i].argument) : NULL);
  gtk_widget_add_controller (widget, controller);
}

static void
quit (gpointer unused)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
}

/* The key's event keeps its window alive, and GTK 4.8 crashes if that outlives its parent. */
static gboolean
quit_after_event (GtkWidget *window, GVariant *arguments, gpointer unused)
{
  g_idle_add_once (quit, NULL);
  return TRUE;
}

void
app_keys_allow_quit (GtkWindow *window)
{
  GtkEventController *controller = app_keys_new (GTK_SHORTCUT_SCOPE_LOCAL, GTK_PHASE_CAPTURE);

  app_keys_add_callback (controller, APP_QUIT_KEY, quit_after_event, NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

static gboolean
has_plain_key (GtkShortcutTrigger *trigger, guint keyval)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger)) {
    GtkAlternativeTrigger *both = GTK_ALTERNATIVE_TRIGGER (trigger);

    return has_plain_key (gtk_alternative_trigger_get_first (both), keyval) ||
           has_plain_key (gtk_alternative_trigger_get_second (both), keyval);
  }
  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == keyval &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == 0;
}

static gboolean
press_among (GListModel *shortcuts, GtkWidget *widget, guint keyval)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++) {
    g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

    if (has_plain_key (gtk_shortcut_get_trigger (shortcut), keyval) &&
        gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget,
                                      gtk_shortcut_get_arguments (shortcut)))
      return TRUE;
  }
  return FALSE;
}

gboolean
app_keys_press (GtkWidget *widget, guint keyval)
{
  g_autoptr (GListModel) controllers = NULL;

  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (app_keys_press (child, keyval))
      return TRUE;

  controllers = gtk_widget_observe_controllers (widget);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) keys = g_list_model_get_item (controllers, i);

    if (g_strcmp0 (gtk_event_controller_get_name (GTK_EVENT_CONTROLLER (keys)), KEYS_NAME) == 0 &&
        press_among (G_LIST_MODEL (keys), widget, keyval))
      return TRUE;
  }
  return FALSE;
}
