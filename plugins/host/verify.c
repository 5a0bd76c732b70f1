/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "verify.h"

#include <string.h>

static bool
are_below (const uint16_t *numbers, size_t count, unsigned limit)
{
  for (size_t i = 0; i < count; i++)
    if (numbers[i] >= limit)
      return false;
  return true;
}

static bool
are_at_most (const uint8_t *numbers, size_t count, unsigned limit)
{
  for (size_t i = 0; i < count; i++)
    if (numbers[i] > limit)
      return false;
  return true;
}

static bool
is_on_board (const Rules *rules, const ParlorLine *line)
{
  return line->length <= G_N_ELEMENTS (line->cells) &&
         are_below (line->cells, line->length, rules->n_cells);
}

static bool
are_on_board (const Rules *rules, const GArray *lines)
{
  for (unsigned i = 0; i < lines->len; i++)
    if (!is_on_board (rules, &g_array_index (lines, ParlorLine, i)))
      return false;
  return true;
}

bool
verify_intact (bool holds, GError **error)
{
  return fault_require (holds, "it writes to no memory but its own", error);
}

bool
verify_turn (
    const Rules *rules, size_t ply, ParlorResult result, const MoveList *legal, GError **error)
{
  unsigned n_moves = rules_count_moves (rules);

  if (result != PARLOR_UNDECIDED)
    return fault_require (result <= PARLOR_DRAWN && legal->length == 0,
                          "result() gives a ParlorResult", error);
  return fault_require (ply < rules->n_cells, "a round has no more moves than cells", error) &&
         fault_require (legal->length > 0 && legal->length <= n_moves &&
                            are_below (legal->moves, legal->length, n_moves),
                        "an undecided round has legal moves, all on the board", error);
}

static bool
follows_moves (const Snapshot *snapshot, const ParlorMove *moves, size_t n_moves)
{
  size_t ply = snapshot->moves.length;

  return ply <= n_moves &&
         (ply == 0 || memcmp (snapshot->moves.moves, moves, ply * sizeof *moves) == 0) &&
         (ply == n_moves || !snapshot_is_legal (snapshot, moves[ply])) &&
         are_below (snapshot->move_cells, ply, snapshot->rules->n_cells);
}

static bool
forbids_only_illegal_cells (const Snapshot *snapshot)
{
  const Rules *rules = snapshot->rules;

  if (snapshot->forbidden == NULL)
    return false;

  for (unsigned i = 0; i < snapshot->forbidden->len; i++) {
    const ParlorRemark *remark = &g_array_index (snapshot->forbidden, ParlorRemark, i);
    ParlorCell cell = remark->cells.cells[0];

    if (remark->cells.length != 1 || remark->text.message.id == NULL ||
        snapshot->owners[cell] != PARLOR_NOBODY ||
        snapshot_is_legal (snapshot,
                           rules->plugin.has_gravity ? cell % rules->plugin.columns : cell))
      return false;
  }
  return true;
}

bool
verify_snapshot (const Snapshot *snapshot, const ParlorMove *moves, size_t n_moves, GError **error)
{
  const Rules *rules = snapshot->rules;

  return verify_turn (rules, snapshot->moves.length, snapshot->result, &snapshot->legal, error) &&
         verify_intact (follows_moves (snapshot, moves, n_moves), error) &&
         fault_require (are_at_most (snapshot->owners, rules->n_cells, PARLOR_SECOND),
                        "owner() gives a ParlorSide", error) &&
         fault_require (are_at_most (snapshot->block_results, rules->n_blocks, PARLOR_DRAWN),
                        "block_result() gives a ParlorResult", error) &&
         fault_require (are_on_board (rules, snapshot->winning_lines),
                        "winning lines lie on the board", error) &&
         fault_require (forbids_only_illegal_cells (snapshot),
                        "forbidden() gives empty cells that are not legal, each with a text",
                        error);
}

bool
verify_replay (const Snapshot *snapshot, size_t n_moves, GError **error)
{
  return fault_require (snapshot->moves.length == n_moves,
                        "the same moves always give the same position", error);
}

bool
verify_remarks (const Rules *rules, const ParlorRemark *remarks, size_t count, GError **error)
{
  bool holds = count <= MAX_REMARKS;

  for (size_t i = 0; holds && i < count; i++)
    holds = remarks[i].side <= PARLOR_SECOND && is_on_board (rules, &remarks[i].cells);
  return fault_require (holds, "remarks keep to their capacity, the sides and the board", error);
}

static bool
is_start_of (ParlorVariation start, ParlorVariation whole)
{
  return start.moves == whole.moves && start.length > 0 && start.length <= whole.length;
}

bool
verify_proof (const ParlorLesson *asked, ParlorVariation proof, GError **error)
{
  return fault_require (is_start_of (proof, asked->played) || is_start_of (proof, asked->better),
                        "a lesson's proof is a start of one of its variations", error);
}

bool
verify_values (const MoveList *moves, const ParlorValue *values, size_t count, GError **error)
{
  bool holds = count > 0 && count <= moves->length;

  for (size_t i = 0; holds && i < count; i++)
    holds = move_list_contains (moves, values[i].move) && values[i].plies >= 0 &&
            values[i].proof <= PARLOR_PROVED_DRAW;
  return fault_require (holds, "analyze() values legal moves, at least one, with no negative plies",
                        error);
}

bool
verify_step (const Rules *rules, const ReviewStep *step, GError **error)
{
  const MoveList *lists[] = { &step->accepted, &step->line, &step->best_line, &step->proof };
  bool holds = step->verdict <= VERDICT_DOUBTFUL && step->accuracy <= 100;

  for (size_t i = 0; holds && i < G_N_ELEMENTS (lists); i++)
    holds = are_below (lists[i]->moves, lists[i]->length, rules_count_moves (rules));
  return verify_intact (holds, error);
}
