/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Refusals, errors and notices. The service's own messages are in English only. */

#include "wording.h"

#include <glib/gi18n-lib.h>

/* A longer list of moves would hide the cause. */
#define MAX_LISTED_MOVES 12

char *
wording_notice (ParlorClient *client, ParlorNotice *notice)
{
  const char *kind = parlor_notice_get_kind (notice);
  g_autofree char *detail = echo_printable (parlor_notice_get_detail (notice));

  if (g_str_equal (kind, "saves-recovered"))
    /* Translators: %s is a file's path. */
    return g_strdup_printf (_ ("The saves were damaged. What could be read was kept, but rounds "
                               "may be missing from the history. The damaged file is now %s."),
                            detail);

  if (g_str_equal (kind, "saves-replaced") && *detail == '\0')
    return g_strdup (_ ("Another program wrote over the saves. Parlor goes on with the new ones."));
  if (g_str_equal (kind, "saves-replaced"))
    /* Translators: %s is a file's path. */
    return g_strdup_printf (_ ("Another program replaced the saves. Parlor goes on with the new "
                               "ones, and keeps the earlier ones in %s."),
                            detail);

  if (g_str_equal (kind, "round-set-aside")) {
    ParlorTable *table = parlor_client_get_table (client, detail);
    g_autofree char *title = table != NULL ? wording_table (table) : g_strdup (detail);

    /* Translators: %s is a table, such as "Four in a row, Hard". */
    return g_strdup_printf (
        _ ("The saved round at “%s” could not be continued, so a new one has begun."), title);
  }

  if (g_str_equal (kind, "plugin"))
    /* Translators: %s is a file's path, a colon, and a technical cause in English. */
    return g_strdup_printf (_ ("A plugin is faulty, which does not affect the other games. %s"),
                            detail);

  /* Translators: A kind of notice that this release does not know, and its detail. */
  return g_strdup_printf (_ ("The service reports “%1$s”: %2$s"), kind, detail);
}

const char *
wording_no_history (void)
{
  return _ ("No round has been finished here yet.");
}

const char *
wording_waiting (void)
{
  return _ ("Waiting for the game service…");
}

char *
wording_unreachable (const char *cause)
{
  g_autofree char *detail = echo_printable (cause);

  /* Translators: %s is a technical cause, in English. */
  return g_strdup_printf (_ ("The game service can’t be reached (%s)."), detail);
}

const char *
wording_saves (ParlorSaves saves)
{
  switch (saves) {
  case PARLOR_SAVES_OPEN:
    return NULL;
  case PARLOR_SAVES_BUSY:
    return _ ("Parlor is using the saves in another session. Close it there to play here.");
  case PARLOR_SAVES_NEWER:
    return _ ("The saves are from a newer release of Parlor. Update Parlor to keep playing.");
  default:
    return _ ("The saves can’t be opened. Check that their disk is there, has room and can be "
              "written to.");
  }
}

char *
wording_failed_plugin (ParlorPluginFile *plugin)
{
  g_autofree char *cause = g_strjoin (": ", parlor_plugin_file_get_path (plugin),
                                      parlor_plugin_file_get_reason (plugin), NULL);
  g_autofree char *printable = echo_printable (cause);

  /* Translators: %s is a file's path, a colon, and a technical cause in English. */
  return g_strdup_printf (_ ("This game’s plugin did not load. Its rounds are kept. %s"),
                          printable);
}

const char *
wording_game_gone (void)
{
  return _ ("This game is no longer installed. Its rounds are kept.");
}

char *
wording_halt (ParlorTable *table)
{
  g_autofree char *fault = NULL;

  if (!parlor_object_is_available (PARLOR_OBJECT (table)))
    return g_strdup (wording_game_gone ());
  if (parlor_table_get_fault (table) == NULL)
    return NULL;

  fault = echo_printable (parlor_table_get_fault (table));
  /* Translators: %s is a technical cause, in English. */
  return g_strdup_printf (_ ("This round can’t go on until the game’s plugin is mended (%s)."),
                          fault);
}

/* Refused moves */

char *
wording_legal_moves (ParlorPosition *position, guint most_listed)
{
  const char *const *moves = parlor_position_get_legal_moves (position);
  guint n_moves = g_strv_length ((GStrv) moves);
  g_autofree char *choices = NULL;

  if (n_moves > most_listed)
    /* Translators: Each %s is a cell's name. */
    return g_strdup_printf (_ ("Play a free cell, such as %1$s, %2$s or %3$s."), moves[0],
                            moves[n_moves / 2], moves[n_moves - 1]);

  choices = wording_choices (moves);
  /* Translators: %s lists the legal moves, such as "1, 2 or 3". */
  return g_strdup_printf (_ ("Play %s."), choices);
}

static char *
word_column_cause (ParlorPosition *position, guint column, const char *name)
{
  g_autofree char *move = g_strdup_printf ("%u", column + 1);
  const char *landing = parlor_position_get_cell_for_move (position, move);

  if (landing == NULL)
    return g_strdup_printf (_ ("Column %u is full."), column + 1);
  /* Translators: %2$s and %3$s are cells, such as d2 and d3. */
  return g_strdup_printf (_ ("A disc in column %1$u lands on %2$s, not on %3$s."), column + 1,
                          landing, name);
}

static char *
word_cell_cause (ParlorGame *game, ParlorPosition *position, const char *cell)
{
  int block = parlor_game_get_cell_block (game, cell);
  int forced = keypad_forced_block (game, position);

  if (parlor_position_get_owner (position, parlor_game_find_cell (game, cell)) != 0)
    return g_strdup_printf (_ ("Cell %s is taken."), cell);

  if (block >= 0 && forced != KEYPAD_NO_BLOCK && forced != block) {
    g_autofree char *name = wording_block (game, forced);

    /* Translators: A cell, and the small board that must be played, such as "top left". */
    return g_strdup_printf (_ ("Cell %1$s is not in the board to play (%2$s)."), cell, name);
  }
  if (block >= 0 && parlor_position_get_block_state (position, block) != PARLOR_STATE_PLAYING)
    return g_strdup_printf (_ ("Cell %s is in a board that is already decided."), cell);
  return g_strdup_printf (_ ("Cell %s can’t be played now."), cell);
}

static char *
word_cause (ParlorGame *game, ParlorPosition *position, const char *move)
{
  Notation notation = typed_move_get_notation (game);
  g_autofree char *name = g_strstrip (notation_fold (move));
  g_autofree char *echo = echo_shorten (move);
  gboolean gravity = parlor_game_get_gravity (game);
  guint column, row, layer;

  if (parlor_game_locate_cell (game, name, &column, &row, &layer))
    return gravity ? word_column_cause (position, column, name)
                   : word_cell_cause (game, position, name);
  if (notation_find_column (&notation, name) >= 0)
    return word_column_cause (position, notation_find_column (&notation, name), name);
  if (gravity && g_str_equal (name, "0"))
    return g_strdup (_ ("Columns count from 1, not from 0."));
  return g_strdup_printf (_ ("“%s” is not a move."), echo);
}

char *
wording_refusal (ParlorGame *game, ParlorPosition *position, const char *move)
{
  g_autofree char *spelled = typed_move_spell (game, position, move);
  const char *why = parlor_position_get_why_forbidden (position, spelled);
  g_autofree char *cause = NULL;
  g_autofree char *advice = NULL;

  if (parlor_position_get_legal_moves (position)[0] == NULL)
    return g_strdup (_ ("The round is over."));
  if (why != NULL)
    return g_strdup (why);

  cause = word_cause (game, position, move);
  advice = wording_legal_moves (position, MAX_LISTED_MOVES);
  return g_strjoin (" ", cause, advice, NULL);
}

/* Errors */

static const char *const refusals[] = {
  [PARLOR_ERROR_STALE] = N_ ("The table has changed meanwhile, so nothing was done."),
  [PARLOR_ERROR_GAME_OVER] = N_ ("The round is over."),
  [PARLOR_ERROR_NOT_YOUR_TURN] = N_ ("The computer is still thinking."),
  [PARLOR_ERROR_INVALID_MOVE] = N_ ("That is not a move of this game."),
  [PARLOR_ERROR_ILLEGAL_MOVE] = N_ ("That move can’t be played now."),
  [PARLOR_ERROR_NOTHING_TO_UNDO] = N_ ("There is nothing to undo."),
  [PARLOR_ERROR_NOTHING_TO_REDO] = N_ ("There is nothing to redo."),
  [PARLOR_ERROR_NO_PUZZLE] =
      N_ ("No such puzzle is waiting. Your mistakes against the computer become puzzles, and those "
          "that you miss come back on a later day."),
  [PARLOR_ERROR_NO_REPLY] =
      N_ ("The game service did not answer. Check the board before you try again."),
};

char *
wording_error (ParlorClient *client, const GError *error)
{
  g_autofree char *detail = echo_printable (error->message);
  ParlorSaves saves = client != NULL ? parlor_client_get_saves (client) : PARLOR_SAVES_OPEN;

  if (error->domain != PARLOR_ERROR)
    return g_steal_pointer (&detail);
  if ((gsize) error->code < G_N_ELEMENTS (refusals) && refusals[error->code] != NULL)
    return g_strdup (_ (refusals[error->code]));

  if (error->code == PARLOR_ERROR_STORAGE &&
      (saves == PARLOR_SAVES_BUSY || saves == PARLOR_SAVES_NEWER))
    return g_strdup (wording_saves (saves));
  if (error->code == PARLOR_ERROR_STORAGE)
    /* Translators: %s is a technical cause, in English. */
    return g_strdup_printf (_ ("That could not be saved, so nothing has changed (%s)."), detail);
  if (error->code == PARLOR_ERROR_PLUGIN)
    /* Translators: %s is a technical cause, in English. */
    return g_strdup_printf (_ ("The game’s plugin is faulty (%s)."), detail);
  if (error->code == PARLOR_ERROR_UNAVAILABLE)
    return wording_unreachable (error->message);
  /* Translators: %s is a technical cause, in English. */
  return g_strdup_printf (_ ("The game service refused that (%s)."), detail);
}
