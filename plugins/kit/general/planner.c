/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* An alpha-beta search of the few moves that do most for the lines, which ends in chains of
 * threats. Every move goes through the rules, and a threat counts only once they confirm it. But
 * as most moves are never tried, a win that it sees is no proof. */

#include "planner.h"

#include "kit/bounds-table.h"

#define MAX_TABLE_BITS 18
#define MAX_EVALUATION 20000
#define HALFWAY_EVALUATION 300
/* The estimates beyond this are for wins and losses that are in sight. */
#define MAX_OPEN_ESTIMATE 900
/* Each cell gets a random worth below this, so that seeds vary the play. */
#define MAX_LUCK 4

/* How many moves are tried: at the root, further on, and while all of them lose. */
#define ROOT_WIDTH 20
#define WIDTH 10
#define DESPERATE_WIDTH 24
/* The moves after these are first tried less deeply. */
#define FULL_DEPTH_WIDTH 3
/* Up to this depth every move is valued, to find those that deserve more. */
#define SURVEY_DEPTH 2
#define MAX_CHAIN 10

#define NO_MOVE PARLOR_MAX_CELLS

/* The working space of one ply. */
typedef struct {
  _Alignas (max_align_t) unsigned char position[PARLOR_MAX_POSITION_SIZE];
  uint64_t hash;
  int luck; /* of the side to move */
  ParlorSide side;
  ParlorCell cell;   /* that the move in hand fills */
  ParlorMove killer; /* the last move that refuted another at this ply */
  size_t n_moves;    /* 0 until they are listed */
  ParlorMove moves[PARLOR_MAX_CELLS];
  int32_t promises[PARLOR_MAX_CELLS];
} Frame;

struct Planner {
  const ParlorPlugin *plugin;
  Lines *lines;
  Budget *budget;
  const ParlorValue *values;
  size_t n_values;

  int empty_cells;
  int depth;                        /* of the round under way */
  size_t next;                      /* the place where it stands */
  uint16_t order[PARLOR_MAX_CELLS]; /* indexes of values, the best first */
  uint16_t places[PARLOR_MAX_CELLS];
  int scores[PARLOR_MAX_CELLS];
  int new_scores[PARLOR_MAX_CELLS];

  uint8_t luck[PARLOR_MAX_CELLS];
  Frame *frames;
  BoundsTable table;
};

/* Moves */

static void
list_moves (const Planner *planner, Frame *frame)
{
  if (frame->n_moves == 0)
    frame->n_moves = planner->plugin->legal_moves (frame->position, frame->moves);
}

/* How many open lines of the side, lacking so many pieces, pass through the move's cell. */
static int
count_lacking (const Planner *planner, ParlorSide side, int lack, ParlorMove move)
{
  const Prospects *prospects = lines_get_prospects (planner->lines, side);

  return prospects->cell_lacking[lack][lines_find_cell (planner->lines, move)];
}

/* Fills in the position of the next frame, and returns how the round stands there. */
static ParlorResult
play (Planner *planner, Frame *frame, ParlorMove move)
{
  budget_spend (planner->budget);
  memcpy (frame[1].position, frame->position, planner->plugin->position_size);
  planner->plugin->play (frame[1].position, move);
  frame[1].side = other_side (frame->side);
  frame[1].n_moves = 0;
  return planner->plugin->result (frame[1].position);
}

static bool
can_win_at_once (Planner *planner, Frame *frame)
{
  if (lines_get_prospects (planner->lines, frame->side)->n_lacking[1] == 0)
    return false;

  list_moves (planner, frame);
  for (size_t i = 0; i < frame->n_moves; i++)
    if (count_lacking (planner, frame->side, 1, frame->moves[i]) > 0 &&
        play (planner, frame, frame->moves[i]) == (ParlorResult) frame->side)
      return true;
  return false;
}

/* Whether the other side wins by taking the block's cell, if that is left to it. */
static bool
is_block_needed (Planner *planner, Frame *frame, ParlorMove block)
{
  if (frame->n_moves == 1)
    return true;
  if (play (planner, frame, frame->moves[frame->moves[0] == block]) != PARLOR_UNDECIDED)
    return false;

  list_moves (planner, &frame[1]);
  for (size_t i = 0; i < frame[1].n_moves; i++)
    if (frame[1].moves[i] == block)
      return play (planner, &frame[1], block) == (ParlorResult) frame[1].side;
  return false;
}

static ParlorMove
find_forced_move (Planner *planner, Frame *frame)
{
  ParlorSide other = other_side (frame->side);

  if (lines_get_prospects (planner->lines, other)->n_lacking[1] == 0)
    return NO_MOVE;

  list_moves (planner, frame);
  for (size_t i = 0; i < frame->n_moves; i++)
    if (count_lacking (planner, other, 1, frame->moves[i]) > 0 &&
        is_block_needed (planner, frame, frame->moves[i]))
      return frame->moves[i];
  return NO_MOVE;
}

static void
weigh_moves (const Planner *planner, Frame *frame, ParlorMove known_best)
{
  for (size_t i = 0; i < frame->n_moves; i++) {
    ParlorMove move = frame->moves[i];

    if (move == known_best)
      frame->promises[i] = INT32_MAX;
    else if (move == frame->killer)
      frame->promises[i] = INT32_MAX - 1;
    else
      frame->promises[i] =
          lines_get_promise (planner->lines, frame->side, lines_find_cell (planner->lines, move));
  }
}

/* Takes the most promising move out of the list. */
static ParlorMove
take_move (Frame *frame)
{
  int32_t most = frame->promises[0];
  size_t best = 0;
  ParlorMove move;

  for (size_t i = 1; i < frame->n_moves; i++) {
    if (frame->promises[i] > most) {
      most = frame->promises[i];
      best = i;
    }
  }
  move = frame->moves[best];
  frame->n_moves--;
  frame->moves[best] = frame->moves[frame->n_moves];
  frame->promises[best] = frame->promises[frame->n_moves];
  return move;
}

/* The search. Once the budget is out, its scores mean nothing. */

static int search (Planner *planner, int ply, int depth, int alpha, int beta);

static int
evaluate (const Planner *planner, const Frame *frame)
{
  int own = lines_get_prospects (planner->lines, frame->side)->worth;
  int other = lines_get_prospects (planner->lines, other_side (frame->side))->worth;

  return CLAMP (own - other + frame->luck, -MAX_EVALUATION, MAX_EVALUATION);
}

/* The score of a move for its maker, with depth left after it. */
static int
search_move (Planner *planner, int ply, ParlorMove move, int depth, int alpha, int beta)
{
  Frame *frame = &planner->frames[ply];
  ParlorResult result = play (planner, frame, move);
  int score;

  if (result == PARLOR_DRAWN || planner->budget->is_out)
    return 0;
  if (result != PARLOR_UNDECIDED)
    return (result == (ParlorResult) frame->side ? 1 : -1) * (SCORE_WIN - ply - 1);

  frame->cell = lines_find_cell (planner->lines, move);
  frame[1].hash = frame->hash ^ random_mix (2 * frame->cell + frame->side);
  frame[1].luck = -frame->luck - planner->luck[frame->cell];

  lines_place (planner->lines, frame->side, frame->cell);
  score = -search (planner, ply + 1, depth, -beta, -alpha);
  lines_remove (planner->lines, frame->cell);
  return score;
}

/* The same for a move that is expected to be no better than alpha, which is quicker to show. */
static int
search_rival (
    Planner *planner, int ply, ParlorMove move, int depth, size_t place, int alpha, int beta)
{
  bool is_quiet = count_lacking (planner, planner->frames[ply].side, 2, move) == 0;
  int score = alpha + 1;

  if (is_quiet && place >= FULL_DEPTH_WIDTH && depth >= 2)
    score = search_move (planner, ply, move, depth - 1, alpha, alpha + 1);
  if (score > alpha)
    score = search_move (planner, ply, move, depth, alpha, alpha + 1);
  if (score > alpha && score < beta)
    score = search_move (planner, ply, move, depth, alpha, beta);
  return score;
}

/* Any threat may start a chain. The next must build on the last, or be two at once. */
static bool
carries_chain_on (const Planner *planner, const Frame *frame, int depth, ParlorMove move)
{
  int n_threats = count_lacking (planner, frame->side, 2, move);

  if (n_threats != 1 || depth == 0)
    return n_threats > 0;
  return lines_join_in_threat (planner->lines, frame->side, lines_find_cell (planner->lines, move),
                               frame[-2].cell);
}

/* Past the depth, the side to move may stop or make a threat. */
static int
search_threats (Planner *planner, int ply, int depth, int alpha, int beta)
{
  Frame *frame = &planner->frames[ply];
  int best = evaluate (planner, frame);
  size_t n_threats = 0;

  if (best >= beta || -depth >= MIN (planner->depth + 1, MAX_CHAIN) ||
      lines_get_prospects (planner->lines, frame->side)->n_lacking[2] == 0)
    return best;

  list_moves (planner, frame);
  for (size_t i = 0; i < frame->n_moves; i++)
    if (carries_chain_on (planner, frame, depth, frame->moves[i]))
      frame->moves[n_threats++] = frame->moves[i];
  frame->n_moves = n_threats;

  weigh_moves (planner, frame, NO_MOVE);
  for (size_t place = 0; frame->n_moves > 0 && place < WIDTH && best < beta; place++) {
    int score = search_move (planner, ply, take_move (frame), depth - 1, MAX (alpha, best), beta);

    best = MAX (best, score);
  }
  return best;
}

static int
search_promising_moves (Planner *planner, int ply, int depth, int alpha, int beta)
{
  Frame *frame = &planner->frames[ply];
  BoundsEntry known = { .move = NO_MOVE };
  int best = -SCORE_INFINITE;

  if (bounds_table_find (&planner->table, frame->hash, &frame->hash, sizeof frame->hash, ply,
                         &known) &&
      known.depth >= depth) {
    if (known.lower >= beta || known.lower == known.upper)
      return known.lower;
    if (known.upper <= alpha)
      return known.upper;
  }

  list_moves (planner, frame);
  weigh_moves (planner, frame, known.move);
  for (size_t place = 0; frame->n_moves > 0 && best < beta &&
                         place < (best <= -SCORE_PROVED ? DESPERATE_WIDTH : WIDTH);
       place++) {
    ParlorMove move = take_move (frame);
    int score = place == 0
                    ? search_move (planner, ply, move, depth - 1, alpha, beta)
                    : search_rival (planner, ply, move, depth - 1, place, MAX (alpha, best), beta);

    if (planner->budget->is_out)
      return 0;
    if (score > MAX (alpha, best))
      known.move = move;
    best = MAX (best, score);
  }

  if (best >= beta)
    frame->killer = known.move;
  bounds_table_store (&planner->table, frame->hash, &frame->hash, sizeof frame->hash, ply,
                      bounds_entry_new (best, alpha, beta, depth, known.move));
  return best;
}

static int
search (Planner *planner, int ply, int depth, int alpha, int beta)
{
  Frame *frame = &planner->frames[ply];
  ParlorMove forced;

  if (alpha >= SCORE_WIN - ply - 1 || can_win_at_once (planner, frame))
    return SCORE_WIN - ply - 1;

  /* A move that leaves no choice costs no depth. */
  forced = find_forced_move (planner, frame);
  if (forced != NO_MOVE)
    return search_move (planner, ply, forced, depth, alpha, beta);

  if (depth <= 0)
    return search_threats (planner, ply, depth, alpha, beta);
  return search_promising_moves (planner, ply, depth, alpha, beta);
}

/* The root */

static int
score_root_move (Planner *planner, size_t place, int alpha)
{
  const ParlorValue *value = &planner->values[planner->order[place]];
  int depth = planner->depth - 1;

  if (value->proof == PARLOR_PROVED_DRAW)
    return 0;
  if (value->proof != PARLOR_UNPROVED)
    return (value->proof == PARLOR_PROVED_WIN ? 1 : -1) * (SCORE_WIN - value->plies);
  if (alpha == -SCORE_INFINITE)
    return search_move (planner, 0, value->move, depth, alpha, SCORE_INFINITE);
  return search_rival (planner, 0, value->move, depth, place, alpha, SCORE_INFINITE);
}

static void
swap_with_previous (Planner *planner, size_t place)
{
  uint16_t index = planner->order[place];

  planner->order[place] = planner->order[place - 1];
  planner->order[place - 1] = index;
  planner->places[planner->order[place]] = place;
  planner->places[index] = place - 1;
}

static int
get_score (const Planner *planner, size_t place)
{
  return planner->scores[planner->order[place]];
}

static void
sort_by_score (Planner *planner)
{
  for (size_t i = 1; i < planner->n_values; i++)
    for (size_t place = i; place > 0 && get_score (planner, place - 1) < get_score (planner, place);
         place--)
      swap_with_previous (planner, place);
}

/* Scores can only be compared at one depth, so they change together. */
static void
score_every_move (Planner *planner)
{
  for (; planner->next < planner->n_values; planner->next++) {
    planner->new_scores[planner->order[planner->next]] =
        score_root_move (planner, planner->next, -SCORE_INFINITE);
    if (planner->budget->is_out)
      return;
  }

  memcpy (planner->scores, planner->new_scores, sizeof planner->scores);
  sort_by_score (planner);
}

/* A move that beats the best so far takes the lead at once. The others keep their order. */
static void
seek_best_move (Planner *planner)
{
  for (; planner->next < planner->n_values; planner->next++) {
    size_t place = planner->next;
    int alpha = place == 0 ? -SCORE_INFINITE : get_score (planner, 0);
    int score;

    if (place >= ROOT_WIDTH && alpha > -SCORE_PROVED)
      return;
    score = score_root_move (planner, place, alpha);
    if (planner->budget->is_out)
      return;

    planner->scores[planner->order[place]] = score;
    for (; score > alpha && place > 0; place--)
      swap_with_previous (planner, place);
  }
}

void
planner_run (Planner *planner, bool is_fair)
{
  /* The others were held against a move that has since turned out to be worse. */
  if (!is_fair && planner->values[planner->order[0]].proof == PARLOR_PROVED_LOSS)
    planner->next = 0;

  while (planner->depth <= planner->empty_cells) {
    if (is_fair || planner->depth <= SURVEY_DEPTH)
      score_every_move (planner);
    else
      seek_best_move (planner);
    if (planner->budget->is_out)
      return;

    planner->next = 0;
    if (!is_fair && get_score (planner, 0) >= SCORE_WIN - planner->depth)
      return;
    planner->depth++;
  }
}

size_t
planner_get_place (const Planner *planner, size_t index)
{
  size_t place = planner->places[index];

  /* If the best so far loses, the move that is being searched is the one that may not. */
  if (place == planner->next && get_score (planner, 0) <= -SCORE_PROVED &&
      get_score (planner, place) > get_score (planner, 0))
    return 0;
  return place + 1;
}

int32_t
planner_get_estimate (const Planner *planner, size_t index)
{
  int score = planner->scores[index];
  int plies = SCORE_WIN - abs (score);

  if (score_is_proved (score))
    return (score > 0 ? 1 : -1) * MAX (MAX_ESTIMATE - plies, MAX_OPEN_ESTIMATE);
  return score_to_estimate (score, HALFWAY_EVALUATION) * MAX_OPEN_ESTIMATE / MAX_ESTIMATE;
}

/* Until the first round is through, the promise of a move must do for its score. */
static void
order_by_promise (Planner *planner)
{
  for (size_t i = 0; i < planner->n_values; i++) {
    ParlorCell cell = lines_find_cell (planner->lines, planner->values[i].move);
    int promise = lines_get_promise (planner->lines, planner->frames[0].side, cell);

    planner->scores[i] = MIN (promise / 10 + planner->luck[cell], MAX_EVALUATION);
    planner->order[i] = i;
    planner->places[i] = i;
  }
  sort_by_score (planner);
}

Planner *
planner_new (Lines *lines,
             Budget *budget,
             Random *random,
             const void *position,
             const ParlorValue *values,
             size_t n_values)
{
  const ParlorPlugin *plugin = lines->plugin;
  Planner *planner = g_new (Planner, 1);

  *planner = (Planner) { plugin, lines, budget, values, n_values, .depth = 1 };
  for (size_t cell = 0; cell < count_cells (plugin); cell++) {
    planner->empty_cells += lines->owners[cell] == PARLOR_NOBODY;
    planner->luck[cell] = random_below (random, MAX_LUCK);
  }

  planner->frames = g_new0 (Frame, planner->empty_cells + 1);
  for (int ply = 0; ply <= planner->empty_cells; ply++)
    planner->frames[ply].killer = NO_MOVE;
  memcpy (planner->frames[0].position, position, plugin->position_size);
  planner->frames[0].side = plugin->to_move (position);

  bounds_table_reset (&planner->table, (size_t) 1 << MIN (planner->empty_cells, MAX_TABLE_BITS),
                      sizeof (uint64_t));
  order_by_promise (planner);
  return planner;
}

void
planner_free (Planner *planner)
{
  bounds_table_release (&planner->table);
  g_free (planner->frames);
  g_free (planner);
}
