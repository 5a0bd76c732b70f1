/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "direct.h"

#include "board.h"
#include "verify.h"

#define MAX_TRIAL_ROUNDS 200
#define TRIES_TO_PROLONG 4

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
  if (*result == PARLOR_UNDECIDED)
    rules_list_moves (rules, position, legal);
  return verify_turn (rules, ply, *result, legal, error) &&
         fault_require (*result != PARLOR_UNDECIDED || rules->plugin.to_move (position) ==
                                                           (ply % 2 ? PARLOR_SECOND : PARLOR_FIRST),
                        "the sides move in turn", error);
}

/* A value that is too large stays so. */
static uint8_t
narrow (unsigned value)
{
  return MIN (value, UINT8_MAX);
}

static void
ask_cells (Snapshot *snapshot, const Position *position)
{
  const Rules *rules = snapshot->rules;
  g_autoptr (GArray) lines = board_list_winning_lines (rules, position);

  for (unsigned cell = 0; cell < rules->n_cells; cell++)
    snapshot->owners[cell] = narrow (rules->plugin.owner (position, cell));
  g_array_append_vals (snapshot->winning_lines, lines->data, lines->len);
}

static bool
ask_blocks (Snapshot *snapshot, const Position *position, GError **error)
{
  const Rules *rules = snapshot->rules;

  for (unsigned block = 0; rules->plugin.block_result != NULL && block < rules->n_blocks; block++)
    snapshot->block_results[block] = narrow (rules->plugin.block_result (position, block));

  snapshot->next_blocks = g_new0 (uint8_t, snapshot->legal.length * rules->n_blocks);
  for (size_t i = 0; rules->n_blocks > 0 && i < snapshot->legal.length; i++) {
    uint8_t *is_open = snapshot->next_blocks + i * rules->n_blocks;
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
  if (!fault_require (n_parts <= G_N_ELEMENTS (parts), "score() keeps to its capacity", error))
    return false;
  g_array_append_vals (snapshot->scores[side - PARLOR_FIRST], parts, n_parts);
  return true;
}

static bool
ask_forbidden (Snapshot *snapshot, const Position *position, GError **error)
{
  const Rules *rules = snapshot->rules;

  if (rules->plugin.forbidden == NULL || snapshot->result != PARLOR_UNDECIDED)
    return true;

  g_autofree ParlorRemark *remarks = g_new0 (ParlorRemark, MAX_REMARKS);
  size_t count = rules->plugin.forbidden (position, remarks, MAX_REMARKS);
  if (!verify_remarks (rules, remarks, count, error))
    return false;
  g_array_append_vals (snapshot->forbidden, remarks, count);
  return true;
}

Snapshot *
direct_describe (const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error)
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

  ask_cells (snapshot, &position);
  if (!ask_blocks (snapshot, &position, error) || !ask_forbidden (snapshot, &position, error) ||
      !ask_score (snapshot, &position, PARLOR_FIRST, error) ||
      !ask_score (snapshot, &position, PARLOR_SECOND, error) ||
      !verify_snapshot (snapshot, moves, n_moves, error))
    return NULL;
  return g_steal_pointer (&snapshot);
}

Snapshot *
direct_replay (const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error)
{
  g_autoptr (Snapshot) snapshot = direct_describe (rules, moves, n_moves, error);

  if (snapshot == NULL || !verify_replay (snapshot, n_moves, error))
    return NULL;
  return g_steal_pointer (&snapshot);
}

GPtrArray *
direct_describe_line (const Snapshot *snapshot, GError **error)
{
  g_autoptr (GPtrArray) line = g_ptr_array_new_with_free_func ((GDestroyNotify) snapshot_unref);

  for (size_t ply = 0; ply <= snapshot->moves.length; ply++) {
    Snapshot *earlier = direct_replay (snapshot->rules, snapshot->moves.moves, ply, error);

    if (earlier == NULL)
      return NULL;
    g_ptr_array_add (line, earlier);
  }
  return g_steal_pointer (&line);
}

/* Loading */

GPtrArray *
direct_load (const char *path, GError **error)
{
  g_autoptr (GPtrArray) games = rules_load (path, error);

  for (unsigned i = 0; games != NULL && i < games->len; i++) {
    Rules *rules = games->pdata[i];

    rules->start = direct_describe (rules, NULL, 0, error);
    if (rules->start == NULL)
      return NULL;
  }
  return g_steal_pointer (&games);
}

static bool
adds_one_piece (const Rules *rules,
                const Position *before,
                const Position *after,
                ParlorCell filled)
{
  for (unsigned cell = 0; cell < rules->n_cells; cell++) {
    ParlorSide old = rules->plugin.owner (before, cell), new = rules->plugin.owner (after, cell);

    if (cell == filled ? old != PARLOR_NOBODY || new == PARLOR_NOBODY : old != new)
      return false;
  }
  return true;
}

/* Moves that end the round are mostly passed over, since many faults show only late in one. */
static bool
try_round (const Rules *rules, GRand *random, GError **error)
{
  Position position;
  ParlorResult result;
  MoveList legal;

  rules_start (rules, &position);
  for (size_t ply = 0; ask_turn (rules, &position, ply, &result, &legal, error); ply++) {
    Position before = position;
    int n_tries = 0;

    if (result != PARLOR_UNDECIDED)
      return true;
    do {
      ParlorMove move = legal.moves[g_rand_int_range (random, 0, (int) legal.length)];

      position = before;
      rules->plugin.play (&position, move);
      if (!fault_require (
              adds_one_piece (rules, &before, &position, board_landing_cell (rules, &before, move)),
              "a move puts one piece on an empty cell, and moves or takes none", error))
        return false;
    } while (rules_is_over (rules, &position) && ++n_tries < TRIES_TO_PROLONG);
  }
  return false;
}

bool
direct_try_out (const Rules *rules, GTimeSpan duration, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + duration;
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  int n_rounds = 0;

  while (try_round (rules, random, error))
    if (++n_rounds == MAX_TRIAL_ROUNDS || g_get_monotonic_time () >= deadline)
      return true;
  return false;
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
  if (!verify_remarks (rules, remarks, count, error))
    return NULL;
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *remarks), remarks, count);
}

GArray *
direct_explain (const Snapshot *snapshot, ParlorMove move, GError **error)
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
direct_overlay (const Snapshot *snapshot, GError **error)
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
direct_choose (Engine *engine, const Snapshot *snapshot, const char *level, Request *request)
{
  Position position = replay (snapshot);

  return engine_choose (engine, &position, level, request);
}

Snapshot *
direct_play_choice (const Snapshot *snapshot, ParlorMove move, GError **error)
{
  MoveList line = snapshot->moves;

  if (!fault_require (snapshot_is_legal (snapshot, move), "choose() gives a legal move", error))
    return NULL;
  line.moves[line.length++] = move;
  return direct_replay (snapshot->rules, line.moves, line.length, error);
}

bool
direct_analyze (
    Engine *engine, const Snapshot *snapshot, Request *request, ValueList *list, GError **error)
{
  Position position = replay (snapshot);

  engine_analyze (engine, &position, request, list);
  return verify_values (&snapshot->legal, list->values, list->length, error);
}
