/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "rounds.h"

#include "await.h"
#include "decode.h"
#include "output.h"
#include "record.h"
#include "session-record.h"
#include "wording.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

/* Reads one byte past the limit and no more, so that an endless input is refused at once. */
static GBytes *
read_bytes (const char *path, GError **error)
{
  g_autofree char *bytes = g_malloc (MOVE_LIST_MAX_BYTES + 1);
  gboolean is_piped = g_str_equal (path, "-");
  FILE *file = is_piped ? stdin : fopen (path, "re");
  gsize length = file != NULL ? fread (bytes, 1, MOVE_LIST_MAX_BYTES + 1, file) : 0;
  int failure = file == NULL || ferror (file) ? errno : 0;

  if (file != NULL && !is_piped)
    fclose (file);
  if (failure != 0) {
    output_fail (error, "%s", g_strerror (failure));
    return NULL;
  }
  return g_bytes_new_take (g_steal_pointer (&bytes), length);
}

void
rounds_locate_error (GError **error, const char *path)
{
  g_autofree char *name = echo_printable (path);

  g_prefix_error (error, "%s: ", g_str_equal (path, "-") ? _ ("Standard input") : name);
}

SessionRound *
rounds_read_file (const Invocation *invocation, const char *path, guint number, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = read_bytes (path, &failure);
  g_autoptr (GAsyncResult) result = NULL;
  SessionRound *round = NULL;

  if (bytes != NULL) {
    session_record_read_nth (invocation->client, parlor_table_get_game (invocation->table), bytes,
                             number, NULL, await_keep, &result);
    round = session_record_read_finish (await_result (&result), &failure);
  }
  if (round != NULL) {
    for (char **remark = round->remarks; *remark != NULL; remark++)
      output_remark (*remark);
    return round;
  }

  if (failure != NULL && g_error_matches (failure, G_IO_ERROR, RECORD_ERROR_SEVERAL))
    /* Translators: %s says that a file holds several rounds. */
    output_fail (error, _ ("%s Pick one by its number, as in “parlor review --file FILE 2”."),
                 failure->message);
  else
    g_propagate_error (error, g_steal_pointer (&failure));
  rounds_locate_error (error, path);
  return NULL;
}

/* For an id of 0, the newest. */
static SessionRound *
find_in_history (ParlorTable *table, guint64 id, GError **error)
{
  g_autoptr (GPtrArray) page =
      parlor_table_history_sync (table, id != 0 ? id + 1 : 0, 1, NULL, error);

  if (page == NULL)
    return NULL;
  if (page->len > 0 && (id == 0 || parlor_round_get_id (page->pdata[0]) == id))
    return session_round_new_from_history (table, page->pdata[0]);

  if (id == 0)
    output_fail (error, "%s", wording_no_history ());
  else
    output_fail (error, _ ("This table has no such round. “parlor history” lists those it has."));
  return NULL;
}

SessionRound *
rounds_find (const Invocation *invocation, gboolean must_be_finished, GError **error)
{
  const char *typed = invocation->arguments[0];
  ParlorTable *table = invocation->table;
  guint64 id = 0;

  if (typed != NULL && !decode_number (typed, 1, G_MAXINT64 - 1, &id)) {
    g_autofree char *echo = echo_shorten (typed);

    g_set_error (
        error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
        _ ("“%s” is not the number of a round. “parlor history” lists them, and --file reads "
           "a file."),
        echo);
    return NULL;
  }

  if (invocation_has (invocation, OPTION_FILE))
    return rounds_read_file (invocation, invocation->values[OPTION_FILE], MIN (id, G_MAXUINT),
                             error);
  if (id == 0 && (!must_be_finished || session_is_over (table)))
    return session_round_new_for_table (table);
  return find_in_history (table, id, error);
}

gboolean
rounds_choose_table (Invocation *invocation, const SessionRound *round, GError **error)
{
  const char *game = parlor_game_get_id (round->game);
  gboolean is_same_game = round->game == parlor_table_get_game (invocation->table);

  if (!rounds_check_fair (round, error))
    return FALSE;
  if (is_same_game && session_takes_practice (invocation->table))
    return TRUE;
  if (!is_same_game && invocation->names_table)
    /* Translators: The id of a game, and that of a table of another. */
    return output_fail (error, _ ("This is a round of %1$s, which can’t be set up at %2$s."), game,
                        parlor_table_get_id (invocation->table));
  g_set_object (&invocation->table, parlor_game_get_recent_table (round->game));
  return TRUE;
}

gboolean
rounds_check_fair (const SessionRound *round, GError **error)
{
  const char *objection = session_round_find_objection (round, NULL);

  return objection == NULL || output_fail (error, "%s", objection);
}
