/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor: finds the command, runs it, and turns its outcome into the exit status. */

#include "commands/commands.h"
#include "help.h"
#include "output.h"
#include "wording-friend.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <unistd.h>

#define EXIT_USAGE 2

static gboolean
fail_on_command (const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *echo = echo_shorten (name);
  g_autofree char *choices = NULL;

  for (const Command *command = commands; command->name != NULL; command++)
    g_ptr_array_add (names, (gpointer) command->name);
  choices = wording_choices ((const char *const *) names->pdata);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               _ ("There is no command “%1$s”. Choose %2$s."), echo, choices);
  return FALSE;
}

static void
tell_notices (ParlorClient *client)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_ref (parlor_client_get_notices (client));

  for (guint i = 0; i < notices->len; i++) {
    g_autofree char *text = wording_notice (client, notices->pdata[i]);

    output_remark (text);
    /* If this fails the notice is told again, which is all that could be done about it. */
    parlor_client_dismiss_sync (client, notices->pdata[i], NULL, NULL);
  }
}

static gboolean
run_command (Invocation *invocation, const char *const *words, GError **error)
{
  const Command *command = invocation->command;

  if (!invocation_parse (invocation, words, error))
    return FALSE;
  if (invocation_has (invocation, OPTION_HELP)) {
    help_print_command (command);
    return TRUE;
  }
  if (invocation_has (invocation, OPTION_JSON)) {
    setlocale (LC_MESSAGES, "C");
    setlocale (LC_NUMERIC, "C");
  }
  if (!invocation_connect (invocation, error))
    return FALSE;

  if (!command->leaves_notices && !invocation_has (invocation, OPTION_JSON))
    tell_notices (invocation->client);
  return command->run (invocation, error);
}

static gboolean
asks_for_help (const char *const *words)
{
  for (; *words != NULL; words++)
    if (g_strv_contains ((const char *[]) { "--help", "-h", "--help-all", "-?", NULL }, *words))
      return TRUE;
  return FALSE;
}

static gboolean
run (Invocation *invocation, const char *const *words, GError **error)
{
  int place = commands_locate (words);
  const char *name = place >= 0 ? words[place] : "play";
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) rest = NULL;

  if (place == 0 && g_str_equal (name, "complete")) {
    commands_complete (words + 1);
    return TRUE;
  }
  if (g_strv_contains (words, "--version")) {
    output_line ("parlor " PACKAGE_VERSION);
    return TRUE;
  }
  if (g_str_equal (name, "help") && words[place + 1] != NULL &&
      !g_str_equal (words[place + 1], "help"))
    return run (invocation, (const char *[]) { words[place + 1], "--help", NULL }, error);
  if (g_str_equal (name, "help") || (place < 0 && asks_for_help (words))) {
    help_print_main ();
    return TRUE;
  }

  invocation->command = commands_find (name);
  if (invocation->command == NULL)
    return fail_on_command (name, error);

  for (int i = 0; words[i] != NULL; i++)
    if (i != place)
      g_strv_builder_add (builder, words[i]);
  rest = g_strv_builder_end (builder);
  return run_command (invocation, (const char *const *) rest, error);
}

static int
report_failure (const Invocation *invocation, const GError *error)
{
  /* Whoever closed the pipe has read all that they wanted. */
  if (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return EXIT_FAILURE;

  g_autofree char *text = wording_table_error (invocation->client, invocation->table, error);

  output_remark (text);
  if (invocation->client == NULL && error->domain != G_OPTION_ERROR &&
      g_getenv ("DBUS_SESSION_BUS_ADDRESS") == NULL)
    output_remark (_ ("Where there is no session bus, run “dbus-run-session parlor”."));
  if (error->domain != G_OPTION_ERROR)
    return EXIT_FAILURE;

  g_autofree char *advice =
      invocation->command != NULL
          ? g_strdup_printf (_ ("Try “parlor %s --help”.\n"), invocation->command->name)
          : g_strdup (_ ("Try “parlor --help”.\n"));

  output_aside (advice);
  return EXIT_USAGE;
}

/* Or the bus would get a closed stream's number, and be read as input or written to as output. */
static void
reserve_standard_streams (void)
{
  for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
    if (fcntl (fd, F_GETFD) < 0)
      open ("/dev/null", O_RDONLY);
}

int
main (int argc, char **argv)
{
  g_auto (Invocation) invocation = { 0 };
  g_autoptr (GError) error = NULL;

  reserve_standard_streams ();
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_prgname ("parlor");
  output_init ();

  if (run (&invocation, (const char *const *) argv + MIN (argc, 1), &error) &&
      output_flush (&error))
    return EXIT_SUCCESS;
  return report_failure (&invocation, error);
}
