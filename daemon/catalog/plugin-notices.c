/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "catalog/plugin-notices.h"

#define KIND "plugin"

static void
update_module (const Module *module, Store *store, const GArray *notices)
{
  g_autofree char *name = g_filename_display_name (module->path);
  g_autofree char *prefix = g_strconcat (name, ": ", NULL);
  g_autofree char *detail = g_strconcat (prefix, module->reason, NULL);
  Announcement announcement = { KIND, detail, name, module->stamp };

  for (unsigned i = 0; i < notices->len; i++) {
    const SavedNotice *notice = &g_array_index (notices, SavedNotice, i);
    bool is_current;

    if (g_str_equal (notice->kind, KIND) && g_str_has_prefix (notice->detail, prefix) &&
        saves_read_told (store, &announcement, &is_current, NULL) && !is_current)
      saves_dismiss_notice (store, notice->id, NULL);
  }
  if (module->reason != NULL)
    saves_add_notice_once (store, &announcement, NULL);
}

void
plugin_notices_update (const Catalog *catalog, Store *store)
{
  const GPtrArray *modules = catalog_get_modules (catalog);
  g_autoptr (GArray) notices = saves_read_notices (store, NULL);

  for (unsigned i = 0; notices != NULL && i < modules->len; i++)
    update_module (modules->pdata[i], store, notices);
}
