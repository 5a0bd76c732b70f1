/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Speaks through GTK. Before 4.14 that takes some detours, each checked against Orca 43. */

#include "app-speech.h"

#if GTK_CHECK_VERSION(4, 14, 0)

/* Without an accessibility bus GTK falls back on a context meant for tests, whose method for
 * announcing is a null pointer. Only its name tells it from the others. */
static gboolean
can_announce (GtkAccessible *accessible)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (accessible);

  return context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext");
}

static void
announce (GtkRoot *root, const char *text)
{
  if (can_announce (GTK_ACCESSIBLE (root)))
    gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#if GTK_CHECK_VERSION(4, 18, 0)

static gboolean
repeat_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && gtk_window_is_active (window))
    gtk_accessible_update_platform_state (GTK_ACCESSIBLE (focus),
                                          GTK_ACCESSIBLE_PLATFORM_STATE_FOCUSED);
  return G_SOURCE_REMOVE;
}

/* GTK joins the accessibility bus only once the first window is open, and what it tells meanwhile
 * is lost. It gives no sign of having joined, so the focus is told again, soon and then late enough
 * for a busy computer. A screen reader that knew of it says nothing. */
static void
on_first_window_mapped (GtkWindow *window)
{
  static const guint delays_ms[] = { 1000, 3000 };

  for (gsize i = 0; i < G_N_ELEMENTS (delays_ms); i++) {
    g_autoptr (GSource) timer = g_timeout_source_new (delays_ms[i]);

    g_source_set_priority (timer, G_PRIORITY_LOW);
    g_source_set_closure (timer,
                          g_cclosure_new_object (G_CALLBACK (repeat_focus), G_OBJECT (window)));
    g_source_attach (timer, NULL);
  }
}

#endif

void
app_speech_watch (GtkWindow *window, const char *greeting)
{
#if GTK_CHECK_VERSION(4, 18, 0)
  static gboolean is_first = TRUE;

  if (is_first)
    g_signal_connect (window, "map", G_CALLBACK (on_first_window_mapped), NULL);
  is_first = FALSE;
#endif
}

void
app_speech_mend_buttons (GtkWidget *widget)
{
}

#else

/* In milliseconds: until a screen reader knows of a window that has just become active. */
#define GREETING_DELAY 200

#define VOICE "app-voice"

/* Orca speaks a change to the description of the focused widget, so a text is put there until the
 * focus moves on. */
typedef struct {
  GtkWindow *window;
  GtkWidget *speaker; /* weak */
  char *spoken;
  char *unheard; /* said while the screen reader was in another window */
  guint greeting;
} Voice;

static void
voice_free (Voice *voice)
{
  g_clear_handle_id (&voice->greeting, g_source_remove);
  g_clear_weak_pointer (&voice->speaker);
  g_free (voice->spoken);
  g_free (voice->unheard);
  g_free (voice);
}

static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static void
hush (Voice *voice)
{
  if (voice->speaker != NULL)
    describe (voice->speaker, "");
  g_clear_weak_pointer (&voice->speaker);
  g_clear_pointer (&voice->spoken, g_free);
}

static void
announce (GtkRoot *root, const char *text)
{
  Voice *voice = g_object_get_data (G_OBJECT (root), VOICE);

  /* The same text again would be no change. */
  char *spoken = g_strconcat (text, g_strcmp0 (voice->spoken, text) == 0 ? " " : NULL, NULL);

  g_free (voice->spoken);
  voice->spoken = spoken;
  g_set_weak_pointer (&voice->speaker, gtk_root_get_focus (root));
  if (voice->speaker != NULL)
    describe (voice->speaker, spoken);

  if (!gtk_window_is_active (voice->window) || voice->greeting != 0) {
    g_free (voice->unheard);
    voice->unheard = g_strdup (text);
  }
}

/* GTK does not tell where the focus is in a newly active window, so it is moved and put back. */
static void
greet (gpointer user_data)
{
  Voice *voice = user_data;
  GtkWidget *focus = gtk_window_get_focus (voice->window);
  g_autofree char *unheard = g_steal_pointer (&voice->unheard);

  voice->greeting = 0;
  if (focus == NULL || gtk_widget_get_native (focus) != GTK_NATIVE (voice->window))
    return;

  gtk_window_set_focus (voice->window, NULL);
  /* An entry would select its text, and the next key would wipe out what was just typed. */
  if (GTK_IS_TEXT (focus))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
  else
    gtk_window_set_focus (voice->window, focus);
  if (unheard != NULL)
    announce (GTK_ROOT (voice->window), unheard);
}

static void
on_active_changed (Voice *voice)
{
  g_clear_handle_id (&voice->greeting, g_source_remove);
  if (gtk_window_is_active (voice->window))
    voice->greeting = g_timeout_add_once (GREETING_DELAY, greet, voice);
}

void
app_speech_watch (GtkWindow *window, const char *greeting)
{
  Voice *voice = g_new (Voice, 1);

  *voice = (Voice) { .window = window, .unheard = g_strdup (greeting) };
  g_object_set_data_full (G_OBJECT (window), VOICE, voice, (GDestroyNotify) voice_free);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (hush), voice);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_active_changed), voice);
}

/* GTK names such a button twice, once with the underscore. */
void
app_speech_mend_buttons (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget)))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    app_speech_mend_buttons (child);
}

#endif

void
app_speech_say (GtkWidget *widget, const char *text)
{
  if (text != NULL && *text != '\0' && gtk_widget_get_mapped (widget))
    announce (gtk_widget_get_root (widget), text);
}

void
app_speech_set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
