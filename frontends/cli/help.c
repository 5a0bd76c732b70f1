/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "help.h"

#include "commands/commands.h"
#include "output.h"

#include <glib/gi18n.h>

#define INDENT 2

static char *
spell_command (const Command *command)
{
  return g_strjoin (" ", command->name, command->synopsis != NULL ? _ (command->synopsis) : NULL,
                    NULL);
}

static char *
spell_option (const Option *option)
{
  GString *row = g_string_new (NULL);

  if (option->letter != 0)
    g_string_append_printf (row, "-%c, ", option->letter);
  g_string_append_printf (row, "--%s", option->name);
  if (option->placeholder != NULL)
    g_string_append_printf (row, " %s", _ (option->placeholder));
  g_string_append_printf (row, "\t%s", _ (option->description));
  return g_string_free (row, FALSE);
}

static void
add_options (GPtrArray *rows, guint taken)
{
  for (int i = 0; i < N_OPTIONS; i++)
    if (taken & TAKES (i))
      g_ptr_array_add (rows, spell_option (&options[i]));
}

static Canvas *
begin_page (const char *usage, const char *summary)
{
  Canvas *canvas = output_new_canvas ();

  canvas_add_paragraph (canvas, 0, STYLE_BOLD, usage);
  canvas_add_gap (canvas);
  canvas_add_paragraph (canvas, 0, INK_PLAIN, summary);
  canvas_add_gap (canvas);
  return canvas;
}

static void
add_section (Canvas *canvas, const char *heading, const GPtrArray *rows)
{
  canvas_add_paragraph (canvas, 0, STYLE_BOLD, heading);
  canvas_add_columns (canvas, INDENT, rows, INK_PLAIN);
  canvas_add_gap (canvas);
}

static void
print_page (Canvas *canvas, const GPtrArray *option_rows)
{
  add_section (canvas, _ ("Options:"), option_rows);
  canvas_add_paragraph (canvas, 0, INK_PLAIN,
                        _ ("Exit status: 0 done, 1 refused or failed, 2 wrong usage."));
  output_canvas (canvas);
}

void
help_print_main (void)
{
  g_autoptr (Canvas) canvas =
      begin_page (_ ("Usage: parlor [COMMAND] [OPTION…]"),
                  _ ("Board games for the terminal and for scripts. A table is one game at one "
                     "level. Each keeps its own round, and every move is saved."));
  g_autoptr (GPtrArray) command_rows = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) option_rows = g_ptr_array_new_with_free_func (g_free);
  const char *heading = NULL;

  for (const Command *command = commands; command->name != NULL; command++) {
    g_autofree char *call = spell_command (command);

    g_ptr_array_add (command_rows, g_strconcat (call, "\t", _ (command->summary), NULL));
    heading = command->heading != NULL ? command->heading : heading;
    if (command[1].name == NULL || command[1].heading != NULL) {
      add_section (canvas, _ (heading), command_rows);
      g_ptr_array_set_size (command_rows, 0);
    }
  }

  add_options (option_rows, COMMON_OPTIONS | TAKES (OPTION_JSON));
  g_ptr_array_add (option_rows, g_strconcat ("--version\t", _ ("Show the version"), NULL));
  print_page (canvas, option_rows);
}

void
help_print_command (const Command *command)
{
  g_autofree char *call = spell_command (command);
  /* Translators: %s is a command with its arguments, such as "move MOVE". */
  g_autofree char *usage = g_strdup_printf (_ ("Usage: parlor %s [OPTION…]"), call);
  g_autoptr (Canvas) canvas = begin_page (usage, _ (command->summary));
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  add_options (rows, command->options);
  add_options (rows, COMMON_OPTIONS);
  print_page (canvas, rows);
}
