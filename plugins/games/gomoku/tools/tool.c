/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "tool.h"

#include "engine/weights.h"

bool
tool_refuse (GError **error, const char *subject, const char *reason)
{
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "%s: %s", subject, reason);
  return false;
}

bool
tool_parse_rules (const char *name, RuleSet *rules, GError **error)
{
  static const char *const names[N_RULE_SETS] = { "gomoku", "omok", "renju" };

  for (*rules = 0; *rules < N_RULE_SETS; (*rules)++) {
    if (g_str_equal (name, names[*rules]))
      return true;
  }
  return tool_refuse (error, name, "the rules are gomoku, omok or renju");
}

uint8_t *
tool_read_weights (const char *path, GError **error)
{
  g_autofree char *bytes = NULL;
  size_t size;

  if (!g_file_get_contents (path, &bytes, &size, error))
    return NULL;
  if (size != WEIGHTS_FILE_SIZE) {
    tool_refuse (error, path, "not a file of weights for this network");
    return NULL;
  }
  return (uint8_t *) g_steal_pointer (&bytes);
}
