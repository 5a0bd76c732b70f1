/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads a development program's command line, runs it and reports its errors. */

#include "tool.h"

#include <locale.h>

static bool
read_arguments (const Tool *tool, int *argc, char ***argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (tool->usage);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  g_option_context_set_summary (context, tool->summary);
  for (const ToolOption *option = tool->options; option->name != NULL; option++) {
    char *help = g_strdup_printf ("%s (%d)", option->help, *option->value);
    const GOptionEntry entries[] = {
      { option->name, 0, 0, G_OPTION_ARG_INT, option->value, help, "N" },
      { NULL },
    };

    g_ptr_array_add (texts, help);
    g_option_context_add_main_entries (context, entries, NULL);
  }
  if (!g_option_context_parse (context, argc, argv, error))
    return false;

  for (const ToolOption *option = tool->options; option->name != NULL; option++) {
    if (*option->value < option->least || *option->value > option->most) {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "--%s goes from %d to %d",
                   option->name, option->least, option->most);
      return false;
    }
  }
  if (*argc != 1 + tool->n_paths) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "Usage: %s [OPTION...] %s",
                 g_get_prgname (), tool->usage);
    return false;
  }
  return true;
}

int
tool_run (const Tool *tool, int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  if (read_arguments (tool, &argc, &argv, &error) && tool->run (argv + 1, &error))
    return 0;
  g_printerr ("%s\n", error->message);
  return error->domain == G_OPTION_ERROR ? 2 : 1;
}
