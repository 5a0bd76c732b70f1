/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Speaks KRunner's org.kde.krunner1. */

#include "icon.h"
#include "launcher.h"
#include "protocols.h"
#include "provider.h"

#include <glib/gi18n.h>

#define POSSIBLE_MATCH 30
#define EXACT_MATCH 100

#define NEXT_ROUND_ACTION "next-round"

static GVariant *
describe (const Row *row, double relevance, int type)
{
  const char *const actions[] = { NEXT_ROUND_ACTION };
  gboolean is_over = parlor_table_get_state (row->table) != PARLOR_STATE_PLAYING;
  GVariantBuilder properties = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  g_autofree char *id = row_get_id (row);
  g_autofree char *title = row_get_title (row);
  g_autofree char *description = row_get_description (row);
  /* Plasma 6 shows a subtext only on the chosen row, and a game's rows differ in nothing else. */
  g_autofree char *text = g_markup_printf_escaped ("%s<br>%s", title, description);

  g_variant_builder_add (&properties, "{sv}", "multiline", g_variant_new_boolean (TRUE));
  icon_add (&properties, "icon-data", row->table);
  /* A row without this list would get every action. */
  g_variant_builder_add (&properties, "{sv}", "actions", g_variant_new_strv (actions, is_over));
  return g_variant_new ("(sssida{sv})", id, text, APP_ID, type, relevance, &properties);
}

/* KRunner sorts by type and then by relevance, so all rows get one type to keep their order. */
static int
choose_type (GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++) {
    if (((Row *) rows->pdata[i])->is_exact)
      return EXACT_MATCH;
  }
  return POSSIBLE_MATCH;
}

static void
return_matches (GPtrArray *rows, gpointer invocation)
{
  GVariantBuilder matches = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sssida{sv})"));
  int type = choose_type (rows);

  for (guint i = 0; i < rows->len; i++) {
    double relevance = 1 - 0.5 * i / rows->len;
    g_variant_builder_add_value (&matches, describe (rows->pdata[i], relevance, type));
  }
  g_dbus_method_invocation_return_value (invocation, g_variant_new ("(a(sssida{sv}))", &matches));
}

static void
match (Provider *provider, GVariant *arguments, GDBusMethodInvocation *invocation)
{
  g_autoptr (GVariant) query = g_variant_get_child_value (arguments, 0);

  finder_search (provider->finder, g_variant_get_string (query, NULL), return_matches, invocation);
}

static void
list_actions (Provider *provider, GVariant *arguments, GDBusMethodInvocation *invocation)
{
  g_dbus_method_invocation_return_value (
      invocation, g_variant_new_parsed ("([(%s, %s, 'view-refresh')],)", NEXT_ROUND_ACTION,
                                        _ ("Start the Next Round")));
}

static void
set_activation_token (Provider *provider, GVariant *arguments, GDBusMethodInvocation *invocation)
{
  g_free (provider->next_token);
  g_variant_get (arguments, "(s)", &provider->next_token);
  g_dbus_method_invocation_return_value (invocation, NULL);
}

static void
run (Provider *provider, GVariant *arguments, GDBusMethodInvocation *invocation)
{
  g_autofree char *token = g_steal_pointer (&provider->next_token);
  const char *id, *action;

  g_variant_get (arguments, "(&s&s)", &id, &action);
  if (*action == '\0')
    provider_activate (provider, id, token);
  else if (g_str_equal (action, NEXT_ROUND_ACTION))
    provider_start_next_round (provider, id);
  g_dbus_method_invocation_return_value (invocation, NULL);
}

/* Nothing is kept for one search. */
static void
tear_down (Provider *provider, GVariant *arguments, GDBusMethodInvocation *invocation)
{
  g_dbus_method_invocation_return_value (invocation, NULL);
}

guint
krunner_provider_register (Provider *provider, GError **error)
{
  static const ProviderMethod methods[] = {
    { "Match", match },
    { "Actions", list_actions },
    { "Run", run },
    { "Teardown", tear_down },
    { "SetActivationToken", set_activation_token },
    { NULL },
  };

  return provider_export (provider, &protocol_krunner_interface, methods, error);
}
