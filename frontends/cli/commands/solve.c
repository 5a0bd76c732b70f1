/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor solve: the exact score of each move list on standard input. */

#include "commands.h"
#include "input/line-reader.h"
#include "input/positions.h"
#include "output.h"
#include "progress-bar.h"
#include "report.h"
#include "session-record-rules.h"
#include "solver-line.h"
#include "wording.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* One more than the pieces that the winner has left when it wins; negative for a loss. */
static int
compute_score (ParlorGame *game, guint n_moves, ParlorEvaluation *best)
{
  ParlorOutcome outcome = parlor_evaluation_get_outcome (best);
  int last_ply = (int) n_moves + parlor_evaluation_get_plies (best);
  int pieces = ((int) parlor_game_get_n_cells (game) + last_ply % 2) / 2;
  int score = pieces - (last_ply + 1) / 2 + 1;

  if (outcome == PARLOR_OUTCOME_DRAW)
    return 0;
  return outcome == PARLOR_OUTCOME_WIN ? score : -score;
}

static GPtrArray *
search_list (const Invocation *invocation, const MoveList *list, guint line, GError **error)
{
  ParlorGame *game = parlor_table_get_game (invocation->table);
  g_autoptr (ParlorSearch) search = invocation_new_search (invocation);
  g_autofree char *moves = move_list_join (list, list->moves->len);
  g_autofree char *title = g_strdup_printf (_ ("Line %u"), line);
  g_autoptr (ParlorPosition) position = NULL;
  g_autoptr (GError) failure = NULL;
  ProgressBar progress;
  GPtrArray *values;

  parlor_search_set_time_limit (search, 0);
  parlor_search_set_best_only (search, TRUE);
  progress_bar_begin (&progress, search, title);
  values = parlor_game_analyze_sync (game, moves, search, NULL, &failure);
  progress_bar_end (&progress);

  if (values == NULL && !session_record_is_refusal (failure))
    g_propagate_error (error, g_steal_pointer (&failure));
  if (failure == NULL)
    return values;

  position = positions_after_list (game, list, error);
  if (position != NULL)
    output_fail (error, _ ("The round is over."));
  return NULL;
}

static gboolean
solve (const Invocation *invocation, const SolverLine *line, guint number, GError **error)
{
  ParlorGame *game = parlor_table_get_game (invocation->table);
  g_autoptr (GPtrArray) values = search_list (invocation, line->list, number, error);
  g_autofree char *moves = echo_printable (line->word);
  int score;

  if (values == NULL)
    return FALSE;
  if (values->len == 0 ||
      parlor_evaluation_get_outcome (values->pdata[0]) == PARLOR_OUTCOME_UNKNOWN)
    return output_fail (error, _ ("The game could not solve this position."));

  score = compute_score (game, line->list->moves->len, values->pdata[0]);
  if (line->doubtful != 0 && line->doubtful != score)
    return solver_line_fail (line, error);

  if (invocation_has (invocation, OPTION_JSON))
    report_print (g_variant_new_parsed ("{'moves': <%s>, 'score': <%i>, 'best': %v}", moves, score,
                                        report_evaluation (values->pdata[0])));
  else
    printf ("%s %d\n", moves, score);
  return TRUE;
}

static gboolean
solve_line (const Invocation *invocation,
            const LineReader *reader,
            const char *line,
            GError **error)
{
  Notation notation = typed_move_get_notation (parlor_table_get_game (invocation->table));
  g_auto (SolverLine) read = { 0 };

  if (reader->is_too_long)
    return output_fail (error, _ ("It is longer than %u KiB."), LINE_READER_MAX_BYTES / 1024);
  return solver_line_read (&read, line, &notation, error) &&
         (read.list == NULL || solve (invocation, &read, reader->number, error));
}

gboolean
command_solve (Invocation *invocation, GError **error)
{
  g_auto (LineReader) reader = { 0 };
  gboolean is_all_solved = TRUE;

  for (;;) {
    g_autofree char *line = line_reader_next (&reader, error);
    g_autoptr (GError) failure = NULL;

    if (line == NULL)
      return is_all_solved && *error == NULL;

    if (!solve_line (invocation, &reader, line, &failure)) {
      g_autofree char *cause = wording_error (invocation->client, failure);
      /* Translators: A line of the input, and a sentence on what is wrong with it. */
      g_autofree char *text = g_strdup_printf (_ ("Line %1$u: %2$s"), reader.number, cause);

      output_remark (text);
      is_all_solved = FALSE;
    }
    if (g_error_matches (failure, PARLOR_ERROR, PARLOR_ERROR_UNAVAILABLE) || !output_flush (error))
      return FALSE;
  }
}
