/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What can go wrong with a plugin that is running. */

#pragma once

#include <glib.h>
#include <stdbool.h>

#define FAULT (fault_quark ())

typedef enum {
  FAULT_LAW, /* its description or its answer is not what the ABI allows */
  FAULT_CRASH,
  FAULT_HANG,
  FAULT_NO_HOST, /* through no fault of its own, no process runs it */
  FAULT_PENDING, /* no fault, but no answer yet; see tasks.h */
} FaultCode;

GQuark fault_quark (void);

/* Returns whether the law holds, and if it does not, sets the error. */
bool fault_require (bool holds, const char *law, GError **error);

static inline bool
fault_is_pending (const GError *error)
{
  return g_error_matches (error, FAULT, FAULT_PENDING);
}
