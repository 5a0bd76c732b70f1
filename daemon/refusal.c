/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "refusal.h"

G_DEFINE_QUARK (parlor_refusal, refusal)

bool
refuse (GError **error, Refusal refusal, const char *format, ...)
{
  va_list arguments;

  if (error == NULL)
    return false;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (REFUSAL, refusal, format, arguments));
  va_end (arguments);
  return false;
}
