/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "await.h"

void
await_keep (GObject *source, GAsyncResult *result, gpointer place)
{
  g_set_object ((GAsyncResult **) place, result);
}

GAsyncResult *
await_result (GAsyncResult *const *place)
{
  while (*place == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *place;
}
