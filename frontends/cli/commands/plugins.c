/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor plugins: every plugin file, and what the service made of it. */

#include "commands.h"
#include "output.h"
#include "report.h"
#include "wording.h"

#include <glib/gi18n.h>

static GVariant *
report_plugins (GPtrArray *plugins)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; i < plugins->len; i++) {
    ParlorPluginFile *plugin = plugins->pdata[i];

    g_variant_builder_open (&list, G_VARIANT_TYPE_VARDICT);
    report_add_string (&list, "path", parlor_plugin_file_get_path (plugin));
    report_add_string (&list, "state",
                       parlor_plugin_state_to_string (parlor_plugin_file_get_state (plugin)));
    g_variant_builder_add_parsed (&list, "{'ids', <%^as>}", parlor_plugin_file_get_ids (plugin));
    report_add_string (&list, "reason", parlor_plugin_file_get_reason (plugin));
    g_variant_builder_close (&list);
  }
  return g_variant_builder_end (&list);
}

static const char *
word_state (ParlorPluginState state)
{
  if (state == PARLOR_PLUGIN_STATE_REFUSED)
    return C_ ("plugin", "Refused");
  return state == PARLOR_PLUGIN_STATE_FAULTED ? C_ ("plugin", "Faulty") : C_ ("plugin", "Loaded");
}

/* A path is not wrapped, so that it can be copied. */
static void
print_plugin (ParlorPluginFile *plugin)
{
  const char *reason = parlor_plugin_file_get_reason (plugin);
  g_autofree char *path = echo_printable (parlor_plugin_file_get_path (plugin));
  g_autofree char *ids = wording_list (parlor_plugin_file_get_ids (plugin));
  g_autofree char *printable = reason != NULL ? echo_printable (reason) : NULL;
  g_autoptr (GString) state = g_string_new (word_state (parlor_plugin_file_get_state (plugin)));
  g_autoptr (Canvas) canvas = output_new_canvas ();

  wording_append (state, ": ", ids);
  canvas_add_paragraph (canvas, 2,
                        parlor_plugin_file_get_state (plugin) == PARLOR_PLUGIN_STATE_LOADED
                            ? INK_PLAIN
                            : INK_BAD | STYLE_BOLD,
                        state->str);
  canvas_add_paragraph (canvas, 2, INK_PLAIN, printable);
  output_line (path);
  output_canvas (canvas);
}

gboolean
command_plugins (Invocation *invocation, GError **error)
{
  if (invocation_has (invocation, OPTION_RELOAD) &&
      !parlor_client_reload_plugins_sync (invocation->client, NULL, error))
    return FALSE;

  GPtrArray *plugins = parlor_client_get_plugins (invocation->client);

  if (invocation_has (invocation, OPTION_JSON)) {
    report_print (report_plugins (plugins));
    return TRUE;
  }
  for (guint i = 0; i < plugins->len; i++)
    print_plugin (plugins->pdata[i]);
  if (plugins->len == 0)
    output_remark (_ ("No game is installed."));
  return TRUE;
}
