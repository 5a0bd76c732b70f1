/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Speaks GNOME Shell's org.gnome.Shell.SearchProvider2. */

#include "icon.h"
#include "launcher.h"
#include "protocols.h"
#include "provider.h"
#include "query.h"

#include <glib/gi18n.h>

/* The shell asks about the few rows that it shows. */
#define MAX_IDS 256

static void
return_ids (GPtrArray *rows, gpointer invocation)
{
  GVariantBuilder ids = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  for (guint i = 0; i < rows->len; i++)
    g_variant_builder_add_value (&ids, g_variant_new_take_string (row_get_id (rows->pdata[i])));
  g_dbus_method_invocation_return_value (invocation, g_variant_new ("(as)", &ids));
}

/* It stops once the query is too long to be one. */
static char *
join_terms (GVariant *terms)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < g_variant_n_children (terms) && text->len <= QUERY_MAX_BYTES; i++) {
    g_autoptr (GVariant) term = g_variant_get_child_value (terms, i);
    gsize length;
    const char *string = g_variant_get_string (term, &length);

    if (i > 0)
      g_string_append_c (text, ' ');
    g_string_append_len (text, string, MIN (length, QUERY_MAX_BYTES + 1));
  }
  return g_string_free (text, FALSE);
}

/* A longer query can offer what a shorter one did not, so earlier results are of no use. */
static void
search (Provider *provider, GVariant *arguments, GDBusMethodInvocation *invocation)
{
  g_autoptr (GVariant) terms =
      g_variant_get_child_value (arguments, g_variant_n_children (arguments) - 1);
  g_autofree char *text = join_terms (terms);

  finder_search (provider->finder, text, return_ids, invocation);
}

static void
add_string (GVariantBuilder *meta, const char *key, char *string)
{
  g_variant_builder_add (meta, "{sv}", key, g_variant_new_take_string (string));
}

static GVariant *
describe (const char *id, const Row *row)
{
  GVariantBuilder meta = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  add_string (&meta, "id", g_strdup (id));
  if (row != NULL) {
    add_string (&meta, "name", row_get_title (row));
    add_string (&meta, "description", row_get_description (row));
    icon_add (&meta, "icon-data", row->table);
  } else {
    /* The shell drops every row unless each id has an entry. */
    add_string (&meta, "name", g_strdup (_ ("This table is not available")));
  }
  return g_variant_builder_end (&meta);
}

static void
return_metas (GPtrArray *rows, gpointer invocation)
{
  GVariantBuilder metas = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  g_autofree const char **ids = NULL;

  g_variant_get (g_dbus_method_invocation_get_parameters (invocation), "(^a&s)", &ids);
  for (guint i = 0; i < rows->len; i++)
    g_variant_builder_add_value (&metas, describe (ids[i], rows->pdata[i]));
  g_dbus_method_invocation_return_value (invocation, g_variant_new ("(aa{sv})", &metas));
}

static void
get_result_metas (Provider *provider, GVariant *arguments, GDBusMethodInvocation *invocation)
{
  g_autoptr (GVariant) list = g_variant_get_child_value (arguments, 0);

  if (g_variant_n_children (list) > MAX_IDS) {
    g_dbus_method_invocation_return_error (invocation, G_DBUS_ERROR, G_DBUS_ERROR_LIMITS_EXCEEDED,
                                           "Ask about at most %d results at a time", MAX_IDS);
    return;
  }

  g_autofree const char **ids = g_variant_get_strv (list, NULL);
  finder_look_up (provider->finder, ids, return_metas, invocation);
}

/* The shell gives the time of the key press, which is no activation token. */
static void
activate_result (Provider *provider, GVariant *arguments, GDBusMethodInvocation *invocation)
{
  const char *id;

  g_variant_get_child (arguments, 0, "&s", &id);
  provider_activate (provider, id, NULL);
  g_dbus_method_invocation_return_value (invocation, NULL);
}

static void
launch_search (Provider *provider, GVariant *arguments, GDBusMethodInvocation *invocation)
{
  launcher_open (provider->connection, &provider->idle, NULL, NULL);
  g_dbus_method_invocation_return_value (invocation, NULL);
}

guint
shell_provider_register (Provider *provider, GError **error)
{
  static const ProviderMethod methods[] = {
    { "GetInitialResultSet", search },      { "GetSubsearchResultSet", search },
    { "GetResultMetas", get_result_metas }, { "ActivateResult", activate_result },
    { "LaunchSearch", launch_search },      { NULL },
  };

  return provider_export (provider, &protocol_shell_interface, methods, error);
}
