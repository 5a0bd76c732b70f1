/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "fault.h"

G_DEFINE_QUARK (parlor_fault, fault)

bool
fault_require (bool holds, const char *law, GError **error)
{
  if (!holds)
    g_set_error (error, FAULT, FAULT_LAW, "it breaks the law that %s", law);
  return holds;
}
