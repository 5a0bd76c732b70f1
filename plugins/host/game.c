/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "game.h"

#include "board.h"

#define MAX_REMARKS 128

G_DEFINE_QUARK (parlor_game_error, game_error)

/* The laws */

static bool
require (bool holds, const char *law, const Rules *rules, GError **error)
{
  if (!holds)
    g_set_error (error, GAME_ERROR, 0, "%s breaks a law of plugins: %s",
                 rules->path != NULL ? rules->path : rules->plugin.id, law);
  return holds;
}

static bool
is_on_board (const Rules *rules, const ParlorLine *line)
{
  bool holds = line->length <= G_N_ELEMENTS (line->cells);

  for (unsigned i = 0; holds && i < line->length; i++)
    holds = line->cells[i] < rules->n_cells;
  return holds;
}

static bool
are_moves (const Rules *rules, const MoveList *list)
{
  unsigned limit = rules->plugin.has_gravity ? rules->plugin.columns : rules->n_cells;
  bool holds = list->length > 0 && list->length <= limit;

  for (size_t i = 0; holds && i < list->length; i++)
    holds = list->moves[i] < limit;
  return holds;
}

static bool
are_values (const Snapshot *snapshot, const ValueList *list)
{
  bool holds = list->length > 0 && list->length <= snapshot->legal.length;

  for (size_t i = 0; holds && i < list->length; i++)
    holds = snapshot_is_legal (snapshot, list->values[i].move) && list->values[i].plies >= 0;
  return holds;
}

/* Describing */

/* Where a round stands after so many moves, and what may be played. */
static bool
ask_turn (const Rules *rules,
          const Position *position,
          size_t ply,
          ParlorResult *result,
          MoveList *legal,
          GError **error)
{
  *result = rules->plugin.result (position);
  legal->length = 0;
  if (*result != PARLOR_UNDECIDED)
    return require (*result <= PARLOR_DRAWN, "result() gives a ParlorResult", rules, error);

  rules_list_moves (rules, position, legal);
  return require (ply < rules->n_cells, "a round has no more moves than cells", rules, error) &&
         require (rules->plugin.to_move (position) == (ply % 2 ? PARLOR_SECOND : PARLOR_FIRST),
                  "the sides move in turn", rules, error) &&
         require (are_moves (rules, legal), "an undecided round has legal moves, all on the board",
                  rules, error);
}

static bool
ask_cells (Snapshot *snapshot, const Position *position, GError **error)
{
  const Rules *rules = snapshot->rules;

  for (unsigned cell = 0; cell < rules->n_cells; cell++) {
    ParlorSide owner = rules->plugin.owner (position, cell);

    if (!require (owner <= PARLOR_SECOND, "owner() gives a ParlorSide", rules, error))
      return false;
    snapshot->owners[cell] = owner;
  }

  g_autoptr (GArray) lines = board_list_winning_lines (rules, position);
  g_array_append_vals (snapshot->winning_lines, lines->data, lines->len);
  for (unsigned i = 0; i < lines->len; i++)
    if (!require (is_on_board (rules, &g_array_index (lines, ParlorLine, i)),
                  "winning lines lie on the board", rules, error))
      return false;
  return true;
}

static bool
ask_blocks (Snapshot *snapshot, const Position *position, GError **error)
{
  const Rules *rules = snapshot->rules;

  for (unsigned block = 0; rules->plugin.block_result != NULL && block < rules->n_blocks; block++) {
    ParlorResult result = rules->plugin.block_result (position, block);

    if (!require (result <= PARLOR_DRAWN, "block_result() gives a ParlorResult", rules, error))
      return false;
    snapshot->block_results[block] = result;
  }

  snapshot->next_blocks = g_new0 (bool, snapshot->legal.length * rules->n_blocks);
  for (size_t i = 0; rules->n_blocks > 0 && i < snapshot->legal.length; i++) {
    bool *is_open = snapshot->next_blocks + i * rules->n_blocks;
    Position after = *position;
    ParlorResult result;
    MoveList replies;

    rules->plugin.play (&after, snapshot->legal.moves[i]);
    if (!ask_turn (rules, &after, snapshot->moves.length + 1, &result, &replies, error))
      return false;
    for (size_t j = 0; j < replies.length; j++)
      is_open[board_block_of (rules, board_landing_cell (rules, &after, replies.moves[j]))] = true;
  }
  return true;
}

static bool
ask_score (Snapshot *snapshot, const Position *position, ParlorSide side, GError **error)
{
  const Rules *rules = snapshot->rules;
  ParlorPoints parts[PARLOR_MAX_SCORE_PARTS] = { 0 };

  if (!rules->has_score ||
      (snapshot->result != PARLOR_UNDECIDED && snapshot->result != (ParlorResult) side))
    return true;

  size_t n_parts = rules->plugin.score (position, side, parts, G_N_ELEMENTS (parts));
  if (!require (n_parts <= G_N_ELEMENTS (parts), "score() keeps to its capacity", rules, error))
    return false;
  g_array_append_vals (snapshot->scores[side - PARLOR_FIRST], parts, n_parts);
  return true;
}

Snapshot *
game_describe (const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error)
{
  g_autoptr (Snapshot) snapshot = snapshot_new (rules);
  Position position;

  rules_start (rules, &position);
  for (size_t ply = 0;; ply++) {
    if (!ask_turn (rules, &position, ply, &snapshot->result, &snapshot->legal, error))
      return NULL;
    if (ply == n_moves || !snapshot_is_legal (snapshot, moves[ply]))
      break;
    snapshot->move_cells[ply] = board_landing_cell (rules, &position, moves[ply]);
    snapshot->moves.moves[snapshot->moves.length++] = moves[ply];
    rules->plugin.play (&position, moves[ply]);
  }

  if (!ask_cells (snapshot, &position, error) || !ask_blocks (snapshot, &position, error) ||
      !ask_score (snapshot, &position, PARLOR_FIRST, error) ||
      !ask_score (snapshot, &position, PARLOR_SECOND, error))
    return NULL;
  return g_steal_pointer (&snapshot);
}

GPtrArray *
game_load (const char *path, GError **error)
{
  g_autoptr (GPtrArray) games = rules_load (path, error);

  for (unsigned i = 0; games != NULL && i < games->len; i++) {
    Rules *rules = games->pdata[i];

    rules->start = game_describe (rules, NULL, 0, error);
    if (rules->start == NULL)
      return NULL;
  }
  return g_steal_pointer (&games);
}

/* Explaining */

static Position
replay (const Snapshot *snapshot)
{
  Position position;

  rules_replay (snapshot->rules, snapshot->moves.moves, snapshot->moves.length, &position);
  return position;
}

static GArray *
take_remarks (const Rules *rules, const ParlorRemark *remarks, size_t count, GError **error)
{
  bool holds = count <= MAX_REMARKS;

  for (size_t i = 0; holds && i < count; i++)
    holds = remarks[i].side <= PARLOR_SECOND && is_on_board (rules, &remarks[i].cells);
  if (!require (holds, "remarks keep to their capacity, the sides and the board", rules, error))
    return NULL;
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *remarks), remarks, count);
}

GArray *
game_explain (const Snapshot *snapshot, ParlorMove move, GError **error)
{
  const ParlorPlugin *plugin = &snapshot->rules->plugin;
  g_autofree ParlorRemark *remarks = g_new0 (ParlorRemark, MAX_REMARKS);
  Position position = replay (snapshot);
  size_t count = 0;

  if (plugin->explain != NULL)
    count = plugin->explain (&position, move, remarks, MAX_REMARKS);
  return take_remarks (snapshot->rules, remarks, count, error);
}

GArray *
game_overlay (const Snapshot *snapshot, GError **error)
{
  g_autofree ParlorRemark *remarks = g_new0 (ParlorRemark, MAX_REMARKS);
  Position position = replay (snapshot);
  size_t count = 0;

  if (snapshot->rules->has_overlay && snapshot->result == PARLOR_UNDECIDED)
    count = snapshot->rules->plugin.overlay (&position, remarks, MAX_REMARKS);
  return take_remarks (snapshot->rules, remarks, count, error);
}

/* Searching */

ParlorMove
game_choose (Engine *engine, const Snapshot *snapshot, const char *level, Request *request)
{
  Position position = replay (snapshot);
  ParlorMove move = engine_choose (engine, &position, level, request);

  if (snapshot_is_legal (snapshot, move))
    return move;
  g_warning ("%s chose an illegal move at the level %s", snapshot->rules->plugin.id, level);
  return snapshot->legal.moves[0];
}

bool
game_analyze (
    Engine *engine, const Snapshot *snapshot, Request *request, ValueList *list, GError **error)
{
  Position position = replay (snapshot);

  engine_analyze (engine, &position, request, list);
  return require (are_values (snapshot, list),
                  "analyze() values legal moves, at least one, with no negative plies",
                  snapshot->rules, error);
}
