/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tries the order that is planned, and then, since a game may have rules that the plan can't know,
 * the legal orders one move at a time. */

#include "session-record-board.h"

#include "keypad.h"
#include "list-words.h"
#include "session-record-plan.h"
#include "session-record-rules.h"
#include "typed-move.h"

/* Each try is a call to the service, and a board may have more orders than anyone would wait for.
 */
#define MAX_TRIES 1000

typedef struct {
  Fen *goal;
  GPtrArray *lists; /* yet to be tried, from the last */
  GHashTable *seen;
  guint n_tries;
} Search;

static void try_next (GTask *task);

static void
search_free (gpointer data)
{
  g_autofree Search *search = data;

  g_clear_pointer (&search->goal, fen_free);
  g_ptr_array_unref (search->lists);
  g_hash_table_unref (search->seen);
}

static gboolean
leads_to_goal (const Fen *goal, ParlorPosition *position, int cell)
{
  gboolean is_last = parlor_position_get_n_moves (position) + 1 == goal->n_pieces;

  return goal->owners[cell] == parlor_position_get_to_move (position) &&
         (goal->last_cell < 0 || is_last == (cell == goal->last_cell));
}

/* The last move may decide where the next one goes. A board that names neither leaves that free. */
static gboolean
is_goal (ParlorGame *game, const Fen *goal, ParlorPosition *position)
{
  int next = goal->next_block;

  for (guint i = 0; i < parlor_game_get_n_cells (game); i++)
    if (parlor_position_get_owner (position, i) != goal->owners[i])
      return FALSE;
  if (goal->last_cell >= 0 || parlor_position_get_state (position) != PARLOR_STATE_PLAYING)
    return TRUE;
  if (next >= 0 && parlor_position_get_block_state (position, next) == PARLOR_STATE_PLAYING)
    return keypad_forced_block (game, position) == next;

  for (guint i = 0; i < parlor_position_get_n_blocks (position); i++)
    if (parlor_position_get_block_state (position, i) == PARLOR_STATE_PLAYING &&
        !keypad_block_is_open (game, position, i))
      return FALSE;
  return TRUE;
}

/* Orders that give the same board and the same choices are alike from there on. */
static char *
identify (ParlorPosition *position)
{
  g_autofree char *board = g_strjoinv ("", (GStrv) parlor_position_get_board (position));
  g_autofree char *choices = g_strjoinv (" ", (GStrv) parlor_position_get_legal_cells (position));

  return g_strconcat (board, choices, NULL);
}

static void
add_continuations (ParlorGame *game, Search *search, ParlorPosition *position)
{
  g_autofree char *moves = notation_join (parlor_position_get_moves (position), G_MAXUINT);
  char *plan = *moves == '\0' ? session_record_plan (game, position, search->goal) : NULL;

  for (const char *const *move = parlor_position_get_legal_moves (position); *move != NULL;
       move++) {
    const char *cell = parlor_position_get_cell_for_move (position, *move);

    if (leads_to_goal (search->goal, position, parlor_game_find_cell (game, cell)))
      g_ptr_array_add (search->lists, g_strjoin (" ", moves, *move, NULL));
  }
  if (plan != NULL)
    g_ptr_array_add (search->lists, plan);
}

static void
on_described (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ParlorGame *game = PARLOR_GAME (source);
  Search *search = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (ParlorPosition) position = parlor_game_describe_finish (game, result, &error);

  if (position == NULL && !session_record_is_refusal (error)) {
    g_task_return_error (task, g_steal_pointer (&error));
  } else if (position != NULL && is_goal (game, search->goal, position)) {
    g_task_return_pointer (task, notation_join (parlor_position_get_moves (position), G_MAXUINT),
                           g_free);
  } else {
    if (position != NULL && g_hash_table_add (search->seen, identify (position)))
      add_continuations (game, search, position);
    try_next (task);
  }
}

static void
try_next (GTask *task)
{
  ParlorGame *game = g_task_get_source_object (task);
  Search *search = g_task_get_task_data (task);
  GError *error = NULL;

  if (search->lists->len > 0 && search->n_tries++ < MAX_TRIES) {
    g_autofree char *moves = g_ptr_array_steal_index (search->lists, search->lists->len - 1);

    parlor_game_describe (game, 1, moves, g_task_get_cancellable (task), on_described,
                          g_object_ref (task));
    return;
  }

  if (search->lists->len > 0)
    list_fail (&error, 0, "no order of moves was found in %d tries; give the moves", MAX_TRIES);
  else if (search->goal->last_cell < 0 && search->goal->next_block < 0 &&
           parlor_game_get_block_columns (game) > 0)
    list_fail (&error, 0, "no round leads to this board with a free choice; name the last move");
  else
    list_fail (&error, 0, "no round leads to this board");
  g_task_return_error (task, error);
}

static void
start_search (GTask *task, Fen *goal)
{
  Search *search = g_new0 (Search, 1);

  search->goal = goal;
  search->lists = g_ptr_array_new_with_free_func (g_free);
  search->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_ptr_array_add (search->lists, g_strdup (""));
  g_task_set_task_data (task, search, search_free);
  try_next (task);
}

void
session_record_arrange (ParlorGame *game,
                        const char *text,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer data)
{
  g_autoptr (GTask) task = g_task_new (game, cancellable, callback, data);
  Notation notation = typed_move_get_notation (game);
  GError *error = NULL;
  Fen *board;

  if (strchr (text, '/') == NULL)
    g_task_return_pointer (task, g_strdup (text), g_free);
  else if ((board = fen_read (&notation, text, &error)) != NULL)
    start_search (task, board);
  else
    g_task_return_error (task, error);
}

void
session_record_arrange_board (ParlorGame *game,
                              Fen *board,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data)
{
  g_autoptr (GTask) task = g_task_new (game, cancellable, callback, data);

  start_search (task, board);
}

char *
session_record_arrange_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
