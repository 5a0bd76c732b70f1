/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "describe/describe.h"

static const char *const module_state_words[] = {
  [MODULE_LOADED] = "loaded",
  [MODULE_REFUSED] = "refused",
  [MODULE_FAULTED] = "faulted",
};

static GVariant *
describe_plugin (const Catalog *catalog, const Module *module)
{
  const char *ids[PARLOR_MAX_GAMES] = { NULL };
  size_t n_ids = 0;
  g_autofree char *overruled = NULL;
  Fields *fields = fields_new ();

  for (unsigned i = 0; i < module->games->len; i++) {
    const Rules *rules = module->games->pdata[i];
    const Rules *winner = catalog_find_game (catalog, rules->plugin.id);

    if (winner == rules)
      ids[n_ids++] = rules->plugin.id;
    else if (overruled == NULL)
      overruled = g_strdup_printf ("the game %s already comes from %s", rules->plugin.id,
                                   winner->module->path);
  }

  ModuleState state = n_ids == 0 && module->state == MODULE_LOADED ? MODULE_REFUSED : module->state;
  fields_add (fields, "Path", g_variant_new_take_string (g_filename_display_name (module->path)));
  fields_add (fields, "State", describe_word (module_state_words[state]));
  fields_add (fields, "Ids", g_variant_new_strv (ids, n_ids));
  fields_add (fields, "Reason", describe_string (module->reason ? module->reason : overruled));
  return fields_end (fields);
}

GVariant *
describe_plugins (const Catalog *catalog)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  const GPtrArray *modules = catalog_get_modules (catalog);

  for (unsigned i = 0; i < modules->len; i++)
    g_variant_builder_add_value (&builder, describe_plugin (catalog, modules->pdata[i]));
  return g_variant_builder_end (&builder);
}
