/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The alpha-beta search. The build names it KERNEL, once for each instruction set. */

#include <glib.h>
#include <string.h>

#include "solver.h"
#include "threats.h"

#define MAX_TRIED 16
#define MAX_SHORTFALL 300

/* A position in which neither side has a four, while its moves are tried. */
typedef struct {
  Points moves;
  Hidden hidden;
  Entry known;
  int alpha;
  int beta;
  int depth;
  int estimate;      /* the score before any move is tried */
  bool is_principal; /* its exact score is wanted */
  bool is_cut;       /* it is expected to reach beta */
  bool is_root;
  bool is_threatened;
  Point excluded; /* to learn how good the others are */
  int best_score;
  Point best_move;
  int n_tried;
  uint8_t tried[MAX_TRIED];
} Node;

static int search_position (Search *search, int alpha, int beta, int depth, bool is_cut);
static void try_moves (Search *search, Node *node);

static int
win_in (const Search *search, int plies)
{
  return SCORE_WIN - search->state.ply - plies;
}

static void
note_best_move (Search *search, Point move)
{
  if (search->state.ply == search->root_ply)
    search->best_move = move;
}

static int
get_reduction (const Node *node, int surprise)
{
  int rate = REDUCTION_BASE + REDUCTION_PER_PLY * MIN (node->depth, 12 * PLY) / PLY;
  int reduction = (surprise - FREE_SURPRISE) * rate / (8 * RATING_BIT);

  reduction += CLAMP (node->alpha - node->estimate, -MAX_SHORTFALL, MAX_SHORTFALL) *
               SHORTFALL_REDUCTION / 1024;
  if (node->is_threatened)
    reduction += THREAT_REDUCTION;
  if (node->is_cut)
    reduction += CUT_REDUCTION;
  if (node->is_principal)
    reduction -= PRINCIPAL_RELIEF;
  return MAX (reduction, 0);
}

/* The first move gets the whole window. The others must first show that they are better. */
static int
search_move (Search *search, const Node *node, int depth, int reduction)
{
  int alpha = node->alpha, score;

  if (node->n_tried == 0)
    return -search_position (search, -node->beta, -alpha, depth,
                             !node->is_principal && !node->is_cut);

  score = -search_position (search, -alpha - 1, -alpha, depth - reduction, true);
  if (score > alpha && reduction > 0 && depth > 0)
    score = -search_position (search, -alpha - 1, -alpha, depth, !node->is_cut);
  if (score > alpha && score < node->beta)
    score = -search_position (search, -node->beta, -alpha, depth, false);
  return score;
}

/* Forcing lines are narrow, so they cost less depth. */
static int
get_cost (const Frame *frame, const Node *node, Point move)
{
  if (points_has (frame_any (frame, frame->mover, MAKES_FOUR), move))
    return node->is_threatened ? COUNTER_FOUR_COST : FOUR_COST;
  if (node->is_threatened)
    return DEFENCE_COST;
  return points_has (frame_any (frame, frame->mover, MAKES_THREE), move) ? THREE_COST : PLY;
}

/* Returns whether the node is done. */
static bool
try_move (Search *search, Node *node, Point move, int extension, int reduction)
{
  int depth = node->depth - get_cost (search->state.now, node, move) + extension;
  int score;

  __builtin_prefetch (table_bucket (search->table, state_key_after (&search->state, move)));
  search_put (search, move);
  score = search_move (search, node, MIN (depth, node->depth - 1), reduction);
  state_undo (&search->state);
  if (search->budget.is_out)
    return true;

  if (node->n_tried < MAX_TRIED)
    node->tried[node->n_tried++] = move;
  node->best_score = MAX (node->best_score, score);
  if (score > node->alpha) {
    node->alpha = score;
    node->best_move = move;
    note_best_move (search, move);
  }
  return score >= node->beta;
}

/* Whether the table's move is far better than all the others. */
static bool
is_singular (Search *search, const Node *node)
{
  Node rest;

  if (node->is_root || node->depth < SINGULAR_DEPTH || (node->known.bound & BOUND_LOWER) == 0 ||
      node->known.depth < node->depth - 3 * PLY || score_is_proved (node->known.score))
    return false;

  rest = *node;
  rest.excluded = node->known.move;
  rest.beta = node->known.score - SINGULAR_MARGIN;
  rest.alpha = rest.beta - 1;
  rest.depth = node->depth / 2;
  rest.is_principal = false;
  try_moves (search, &rest);
  return rest.best_score < rest.beta;
}

/* The moves that make or spoil a three or a four. */
INLINE Points
sharp_moves (const Frame *frame)
{
  return frame_any (frame, BLACK, MAKES_FOUR) | frame_any (frame, BLACK, MAKES_THREE) |
         frame_any (frame, WHITE, MAKES_FOUR) | frame_any (frame, WHITE, MAKES_THREE);
}

static void
try_moves (Search *search, Node *node)
{
  int limit = SURPRISE_LIMIT + SURPRISE_PER_PLY * node->depth / PLY;
  Point first = node->known.move, move;
  Picker picker;
  int surprise;

  if (first != node->excluded && points_has (node->moves, first) &&
      try_move (search, node, first, is_singular (search, node) ? SINGULAR_EXTENSION : 0, 0))
    return;

  picker_init (&picker, search, &node->hidden, node->moves);
  while ((move = picker_next (&picker, &surprise)) != NO_POINT) {
    if (move == first)
      continue;
    if (surprise > limit && node->n_tried > 0) {
      /* Before a loss is claimed, less likely defences get their turn. */
      if (node->best_score > -SCORE_PROVED)
        return;
      if (surprise > limit + LOST_SURPRISE && !node->is_root &&
          !points_has (sharp_moves (search->state.now), move))
        continue;
    }
    if (try_move (search, node, move, 0, get_reduction (node, surprise)))
      return;
  }
}

static void
learn_from (Search *search, const Node *node)
{
  const State *state = &search->state;
  int16_t *history = search->history[state->now->mover];
  int bonus = MIN (4 * node->depth, MAX_HISTORY / 4);
  bool has_best = node->best_move != NO_POINT;
  Bound bound = has_best ? BOUND_EXACT : BOUND_UPPER;

  table_store (search->table, state->now->key,
               has_best ? node->best_move : (Point) node->known.move,
               score_shift (node->best_score, state->ply), node->depth,
               node->best_score >= node->beta ? BOUND_LOWER : bound);
  if (node->best_score >= node->beta) {
    search->killers[state->ply] = node->best_move;
    search->answers[state->now->mover][state->now->recent[0]] = node->best_move;
  }
  for (int i = 0; i < node->n_tried && has_best; i++)
    history_reward (&history[node->tried[i]], node->tried[i] == node->best_move ? bonus : -bonus);
}

static bool
entry_bounds (Entry entry, int score, int beta)
{
  return (entry.bound & (score >= beta ? BOUND_LOWER : BOUND_UPPER)) != 0;
}

static int
search_leaf (Search *search, int beta)
{
  Hidden hidden;
  int score = evaluation_score (&search->evaluation, &search->state, &hidden);
  Point move;
  int plies = score >= beta ? 0 : fours_find (search, LEAF_FOURS_WORK, &move);

  return plies != 0 ? win_in (search, plies) : score;
}

/* Whether the score is so far from the window that the moves need not be tried. */
static bool
is_futile (const Node *node, int score)
{
  if (node->is_principal || node->is_root)
    return false;
  if (score >= node->beta)
    return node->beta > -SCORE_PROVED &&
           score - (node->is_threatened ? THREAT_FUTILITY_BASE : FUTILITY_BASE) -
                   FUTILITY_PER_PLY * node->depth / PLY >=
               node->beta;
  return score + RAZOR_BASE + RAZOR_PER_PLY * node->depth / PLY <= node->alpha &&
         node->alpha < SCORE_PROVED;
}

/* Looks for a win by force, the harder the deeper the search is. Returns its plies, or 0. */
static int
find_win (Search *search, const Node *node, bool is_new, Point *move)
{
  int plies = is_new || node->is_root ? fours_find (search, NODE_FOURS_WORK, move) : 0;
  int spare = node->depth - THREATS_DEPTH;

  if (plies != 0 || spare < 0 || node->estimate < THREATS_SCORE)
    return plies;
  return threats_find (search, THREATS_WORK + THREATS_GROWTH * spare * spare / (PLY * PLY), move);
}

static int
search_node (Search *search, Node *node)
{
  State *state = &search->state;
  int known_score, score, plies;
  Point move;

  node->known = table_look_up (search->table, state->now->key);
  known_score = score_shift (node->known.score, -state->ply);
  if (!node->is_principal && !node->is_root && node->known.depth >= node->depth &&
      entry_bounds (node->known, known_score, node->beta))
    return known_score;

  score = evaluation_score (&search->evaluation, state, &node->hidden);
  if (!score_is_proved (known_score) && entry_bounds (node->known, known_score, score))
    score = known_score;
  node->estimate = score;
  if (score >= node->beta && is_futile (node, score))
    return score;

  plies = find_win (search, node, node->known.bound == BOUND_NONE || known_score >= SCORE_PROVED,
                    &move);
  if (plies != 0) {
    note_best_move (search, move);
    table_store (search->table, state->now->key, move, SCORE_WIN - plies, MAX_DEPTH, BOUND_EXACT);
    return win_in (search, plies);
  }
  if (is_futile (node, score))
    return score;

  if (node->known.move == NO_POINT && node->depth > 3 * PLY && !node->is_root)
    node->depth -= UNKNOWN_REDUCTION;
  try_moves (search, node);
  if (search->budget.is_out)
    return 0;

  learn_from (search, node);
  return node->best_score;
}

/* The answer to a four costs no depth. */
static int
search_block (Search *search, int alpha, int beta, int depth, bool is_cut)
{
  State *state = &search->state;
  Points fives = state->now->fives[!state->now->mover];
  int score;

  if (points_count (fives) > 1 || !points_any (state_allowed (state, state->now->mover, fives)))
    return -win_in (search, 2);

  note_best_move (search, points_first (fives));
  search_put (search, points_first (fives));
  score = -search_position (search, -beta, -alpha, depth, beta - alpha == 1 && !is_cut);
  state_undo (state);
  return score;
}

static int
search_position (Search *search, int alpha, int beta, int depth, bool is_cut)
{
  State *state = &search->state;
  const Frame *frame = state->now;
  Colour us = frame->mover;
  Points wins = frame->fives[us], dangers;
  Node node;

  if (points_any (wins)) {
    note_best_move (search, points_first (wins));
    return win_in (search, 1);
  }
  if (points_any (frame->fives[!us]))
    return search_block (search, alpha, beta, depth, is_cut);

  wins = state_allowed (state, us, frame_winning_fours (frame, us));
  if (points_any (wins)) {
    note_best_move (search, points_first (wins));
    return win_in (search, 3);
  }
  if (alpha >= win_in (search, 5))
    return alpha;

  dangers = state_dangers (state);
  node.is_threatened = points_any (dangers);
  if (depth > 0 || node.is_threatened) {
    node.moves = state_candidates (state, dangers);
    if (!points_any (node.moves))
      return node.is_threatened ? -win_in (search, 4) : 0;
  }
  if (depth <= 0)
    return search_leaf (search, beta);

  node.alpha = alpha;
  node.beta = beta;
  node.depth = depth;
  node.is_principal = beta - alpha > 1;
  node.is_cut = is_cut;
  node.is_root = state->ply == search->root_ply;
  node.excluded = node.best_move = NO_POINT;
  node.best_score = -SCORE_INFINITE;
  node.n_tried = 0;
  return search_node (search, &node);
}

static void
set_state (Search *search, const Board *board)
{
  state_set (&search->state, search->patterns, board);
}

static void
set (Search *search, const Board *board)
{
  set_state (search, board);
  evaluation_set (&search->evaluation, search->network, &search->state);
  memset (search->history, 0, sizeof search->history);
  memset (search->dead_ends, 0, sizeof search->dead_ends);
  memset (search->killers, NO_POINT, sizeof search->killers);
  memset (search->answers, NO_POINT, sizeof search->answers);
}

static int
search_root (Search *search, int alpha, int beta, int depth)
{
  search->root_ply = search->state.ply;
  search->best_move = NO_POINT;
  return search_position (search, alpha, beta, depth, false);
}

static int
find_fours (Search *search, int work)
{
  return fours_find (search, work, &search->best_move);
}

static int
find_threats (Search *search, int work)
{
  return threats_find (search, work, &search->best_move);
}

static bool
can_win (Search *search, const BoundsTable *table, int n_moves)
{
  int most_moves = (points_count (search->state.now->empty) + 1) / 2;

  return solver_attack (&(Solver) { search, table }, MIN (n_moves, most_moves));
}

static int
judge (Search *search, const uint8_t *moves, int n_moves, int32_t *ratings)
{
  Hidden hidden;
  int score = evaluation_score (&search->evaluation, &search->state, &hidden);

  evaluation_rate (&search->evaluation, &search->state, &hidden, moves, n_moves, ratings);
  return score;
}

const Kernel KERNEL = {
  set, set_state, search_put, search_root, find_fours, find_threats, can_win, judge,
};
