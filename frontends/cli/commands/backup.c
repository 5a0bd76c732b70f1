/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands on the saves as a whole: backup and restore. */

#include "commands.h"
#include "output.h"
#include "report.h"
#include "wording.h"

#include <glib/gi18n.h>

static GFile *
find_file (const Invocation *invocation, GError **error)
{
  const char *name = invocation->arguments[0];

  if (*name != '\0' && !g_str_equal (name, "-"))
    return g_file_new_for_path (name);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("“%s” needs the name of a file."), invocation->command->name);
  return NULL;
}

/* Puts a refusal of the file in the person's language. Its cause is in English. */
static gboolean
explain_failure (GError **error, const char *sentence)
{
  if (!g_error_matches (*error, PARLOR_ERROR, PARLOR_ERROR_INVALID_ARGUMENT))
    return FALSE;

  g_autofree char *cause = echo_printable ((*error)->message);
  g_clear_error (error);
  return output_fail (error, "%s (%s)", sentence, cause);
}

static void
print_report (const char *file, const char *kept)
{
  GVariantBuilder report = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  report_add_string (&report, "file", file);
  if (kept != NULL)
    report_add_string (&report, "kept", kept);
  report_print (g_variant_builder_end (&report));
}

gboolean
command_backup (Invocation *invocation, GError **error)
{
  g_autoptr (GFile) file = find_file (invocation, error);

  if (file == NULL)
    return FALSE;

  if (!parlor_client_backup_sync (invocation->client, file, NULL, error))
    return explain_failure (error, _ ("No backup was made. Name a new file or an earlier backup, "
                                      "in a folder that can be written to."));

  g_autofree char *path = g_filename_display_name (g_file_peek_path (file));
  g_autofree char *shown = echo_printable (path);

  if (invocation_has (invocation, OPTION_JSON))
    print_report (path, NULL);
  else
    /* Translators: %s is a file's path. */
    g_print (_ ("The saves are backed up in %s\n"), shown);
  return TRUE;
}

gboolean
command_restore (Invocation *invocation, GError **error)
{
  g_autoptr (GFile) file = find_file (invocation, error);

  if (file == NULL)
    return FALSE;

  g_autofree char *kept = parlor_client_restore_sync (invocation->client, file, NULL, error);
  if (kept == NULL)
    return explain_failure (error, _ ("Nothing was restored, since the file is not a whole backup "
                                      "that this Parlor can read."));

  g_autofree char *path = g_filename_display_name (g_file_peek_path (file));
  g_autofree char *shown = echo_printable (kept);

  if (invocation_has (invocation, OPTION_JSON))
    print_report (path, kept);
  else
    /* Translators: %s is a file's path. */
    g_print (_ ("The backup is restored. The saves that it replaced are kept in %s\n"), shown);
  return TRUE;
}
