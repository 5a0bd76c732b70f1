/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "module.h"

#include "direct.h"
#include "file-stamp.h"
#include "wire.h"

/* A file that is being rebuilt is not to blame for anything. */
static void
mark (Module *module, ModuleState state, const GError *error)
{
  g_autofree char *stamp = file_stamp_take (module->path);

  if (!g_str_equal (stamp, module->stamp)) {
    module->is_outdated = module->has_news = true;
  } else if (module->reason == NULL) {
    g_message ("The plugin %s is %s: %s", module->path,
               state == MODULE_REFUSED ? "refused" : "faulty", error->message);
    module->state = state;
    module->reason = g_strdup (error->message);
    module->has_news = true;
  }

  if (g_error_matches (error, FAULT, FAULT_HANG) && module_is_loading (module))
    module->hung_loading = module->has_news = true;
}

void
module_blame (Module *module, GError **error)
{
  g_autofree char *name = g_filename_display_name (module->path);

  if (fault_is_pending (*error))
    return;
  if (!g_error_matches (*error, FAULT, FAULT_NO_HOST))
    mark (module, MODULE_FAULTED, *error);
  g_prefix_error (error, "%s: ", name);
}

/* One that crashed or hung when it was tried out keeps its games, as it would a moment later. */
static void
conclude_loading (Module *module, GPtrArray *games, const GError *error)
{
  bool is_refused = error != NULL && (error->domain != FAULT || error->code == FAULT_LAW);

  while (games != NULL && games->len > 0 && !is_refused)
    g_ptr_array_add (module->games, g_ptr_array_steal_index (games, 0));
  for (unsigned i = 0; i < module->games->len; i++) {
    Rules *rules = module->games->pdata[i];

    rules->module = module;
    rules->index = i;
  }

  if (error != NULL) {
    mark (module, is_refused ? MODULE_REFUSED : MODULE_FAULTED, error);
  } else {
    module->state = MODULE_LOADED;
    module->has_news = true;
  }
}

static void
attempt_loading (gpointer user_data)
{
  Module *module = user_data;
  g_autoptr (GError) error = NULL;
  GVariant *packed = task_queue_ask (module->tasks, &(Question) { QUESTION_LOAD }, &error);
  g_autoptr (GPtrArray) games = packed != NULL ? wire_unpack_games (packed, &error) : NULL;

  if (games != NULL)
    task_queue_ask (module->tasks, &(Question) { QUESTION_TRY_OUT }, &error);
  if (fault_is_pending (error))
    return;

  conclude_loading (module, games, error);
  g_clear_pointer (&module->loading, task_free);
}

Module *
module_new (const char *path, bool is_trusted)
{
  Module *module = g_rc_box_new0 (Module);

  module->path = g_strdup (path);
  module->stamp = file_stamp_take (path);
  module->games = g_ptr_array_new_with_free_func ((GDestroyNotify) rules_free);
  module->hosts = host_pool_new (module->path, module->stamp);
  module->spare_time_hosts = host_pool_new (module->path, module->stamp);

  if (is_trusted) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) games = direct_load (path, &error);

    conclude_loading (module, games, error);
  } else {
    module->tasks = task_queue_new (module->hosts);
    module->loading = task_new (module->tasks, TASK_LOADING, attempt_loading, module);
  }
  return module;
}

Module *
module_ref (Module *module)
{
  return g_rc_box_acquire (module);
}

static void
module_clear (gpointer data)
{
  Module *module = data;

  g_clear_pointer (&module->loading, task_free);
  host_pool_free (module->hosts);
  host_pool_free (module->spare_time_hosts);
  g_clear_pointer (&module->tasks, task_queue_free);
  g_ptr_array_unref (module->games);
  g_free (module->reason);
  g_free (module->stamp);
  g_free (module->path);
}

void
module_unref (Module *module)
{
  g_rc_box_release_full (module, module_clear);
}

bool
module_is_loading (const Module *module)
{
  return module->tasks != NULL && task_queue_count (module->tasks, TASK_LOADING) > 0;
}

bool
module_is_busy (const Module *module)
{
  return module_is_loading (module) || host_pool_is_busy (module->hosts);
}
