/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Proves what moves are worth by asking one question for n = 1, 2, 3 and so on: can this side
 * force a win by ply n? The first n that gets a yes is the exact length of the win. Every move
 * fills a cell, so a no for both sides when n reaches the number of empty cells is a draw.
 *
 * For the same reason a position always lies at the same ply, and its answers can be kept. The
 * table compares whole positions, so no collision of hashes can ever falsify a proof. The
 * lines, where they are used, only change the order in which moves are tried. */

#include "prover.h"

#include "kit/random.h"

#include <string.h>

#define FIRST_BUCKETS 256
#define MAX_TABLE_BYTES (48 << 20)
#define BUCKET_SIZE 4

/* If none of the first moves settles a question, hardly any will, so the rest are not sorted. */
#define SORTED_MOVES 12
#define SORTED_LAST_MOVES 2

/* Plies count from the root. Each array has one item a side. */
typedef struct {
  uint16_t ply;       /* 0 in an empty entry */
  uint16_t best_move; /* the last move that settled a question, plus 1 */
  uint16_t win_by[2]; /* the side can force a win by this ply; 0 if unknown */
  uint16_t no_win_by[2];
  unsigned char position[];
} Entry;

/* The working space of one ply. */
typedef struct {
  _Alignas (max_align_t) unsigned char position[PARLOR_MAX_POSITION_SIZE];
  ParlorMove moves[PARLOR_MAX_CELLS];
  uint64_t promises[PARLOR_MAX_CELLS];
} Frame;

struct Prover {
  Budget *budget;
  const ParlorPlugin *plugin;
  ParlorValue *values;
  size_t n_values;

  unsigned empty_cells;
  unsigned horizon;                    /* the n that is being asked about */
  uint16_t examined[PARLOR_MAX_CELLS]; /* for each of values, the last n that was answered */
  unsigned fastest_win;                /* in plies; UINT_MAX until there is one */

  Lines *lines; /* optional */
  Frame *frames;
  uint64_t history[2][PARLOR_MAX_CELLS]; /* how well each side's moves have done elsewhere */

  unsigned char *table;
  size_t entry_size;
  size_t n_buckets;
  size_t n_entries;
};

typedef enum {
  ANSWER_NO,
  ANSWER_YES,
  ANSWER_INTERRUPTED,
} Answer;

/* The table */

static uint64_t
hash_position (const unsigned char *position, size_t size)
{
  uint64_t hash = 0;
  size_t offset = 0;

  for (; offset + sizeof (uint64_t) <= size; offset += sizeof (uint64_t)) {
    uint64_t word;

    memcpy (&word, position + offset, sizeof word);
    hash = random_mix (hash ^ word);
  }
  for (; offset < size; offset++)
    hash = hash * 257 + position[offset];
  return random_mix (hash);
}

/* The position's entry, or else the one that it should replace: the farthest from the root, which
 * is the cheapest to work out again. */
static Entry *
find_slot (const Prover *prover, const unsigned char *position, bool *is_match)
{
  size_t size = prover->plugin->position_size;
  size_t bucket = hash_position (position, size) & (prover->n_buckets - 1);
  Entry *farthest = NULL;

  *is_match = false;
  for (size_t i = 0; i < BUCKET_SIZE; i++) {
    Entry *entry = (Entry *) (prover->table + (bucket * BUCKET_SIZE + i) * prover->entry_size);

    if (entry->ply == 0)
      return entry;
    if (memcmp (entry->position, position, size) == 0) {
      *is_match = true;
      return entry;
    }
    if (farthest == NULL || entry->ply > farthest->ply)
      farthest = entry;
  }
  return farthest;
}

/* The table starts small, so that a short search costs next to no memory. */
static void
grow_table (Prover *prover)
{
  size_t n_slots = prover->n_buckets * BUCKET_SIZE;
  g_autofree unsigned char *old_table = NULL;

  if (prover->n_entries < n_slots / 2 || 2 * n_slots * prover->entry_size > MAX_TABLE_BYTES)
    return;

  old_table = prover->table;
  prover->table = g_malloc0_n (2 * n_slots, prover->entry_size);
  prover->n_buckets *= 2;

  for (size_t i = 0; i < n_slots; i++) {
    const Entry *entry = (const Entry *) (old_table + i * prover->entry_size);
    bool is_match;

    if (entry->ply != 0)
      memcpy (find_slot (prover, entry->position, &is_match), entry, prover->entry_size);
  }
}

static Entry *
claim_entry (Prover *prover, unsigned ply)
{
  const unsigned char *position = prover->frames[ply].position;
  bool is_match;
  Entry *entry;

  grow_table (prover);
  entry = find_slot (prover, position, &is_match);
  if (!is_match) {
    prover->n_entries += entry->ply == 0;
    memset (entry, 0, sizeof *entry);
    entry->ply = ply;
    memcpy (entry->position, position, prover->plugin->position_size);
  }
  return entry;
}

/* The search */

static Answer can_force_win (Prover *prover, unsigned ply, ParlorSide attacker);

/* Fills in the position of the next ply, and returns how the round stands there. */
static inline ParlorResult
play (Prover *prover, unsigned ply, ParlorMove move)
{
  unsigned char *next = prover->frames[ply + 1].position;

  budget_spend (prover->budget);
  memcpy (next, prover->frames[ply].position, prover->plugin->position_size);
  prover->plugin->play (next, move);
  return prover->plugin->result (next);
}

static Answer
can_force_win_after (Prover *prover, unsigned ply, ParlorMove move, ParlorSide attacker)
{
  ParlorResult result;
  ParlorCell cell;
  Answer answer;

  if (prover->budget->is_out)
    return ANSWER_INTERRUPTED;

  result = play (prover, ply, move);
  if (result != PARLOR_UNDECIDED)
    return result == (ParlorResult) attacker ? ANSWER_YES : ANSWER_NO;
  if (ply + 1 == prover->horizon)
    return ANSWER_NO;
  if (prover->lines == NULL)
    return can_force_win (prover, ply + 1, attacker);

  cell = lines_find_cell (prover->lines, move);
  lines_place (prover->lines, prover->plugin->to_move (prover->frames[ply].position), cell);
  answer = can_force_win (prover, ply + 1, attacker);
  lines_remove (prover->lines, cell);
  return answer;
}

/* Wins come first, then blocks, and then what has done well elsewhere or promises to. */
static uint64_t
weigh_move (const Prover *prover, ParlorSide mover, ParlorMove move)
{
  const Lines *lines = prover->lines;
  ParlorCell cell;

  if (lines == NULL)
    return prover->history[mover - 1][move];

  cell = lines_find_cell (lines, move);
  if (lines_get_prospects (lines, mover)->cell_lacking[1][cell] > 0)
    return UINT64_MAX - 1;
  if (lines_get_prospects (lines, other_side (mover))->cell_lacking[1][cell] > 0)
    return UINT64_MAX - 2;
  return lines_get_promise (lines, mover, cell);
}

/* Brings the most promising of the first n_moves to their end. */
static void
bring_best_last (Frame *frame, size_t n_moves)
{
  size_t best = 0;
  ParlorMove move;

  for (size_t i = 1; i < n_moves; i++)
    if (frame->promises[i] > frame->promises[best])
      best = i;

  move = frame->moves[best];
  frame->moves[best] = frame->moves[n_moves - 1];
  frame->promises[best] = frame->promises[n_moves - 1];
  frame->moves[n_moves - 1] = move;
}

static size_t
count_moves_to_sort (unsigned depth, bool is_attacking)
{
  if (depth > 1)
    return SORTED_MOVES;
  /* On the last ply almost any move holds. */
  return is_attacking ? SORTED_LAST_MOVES : 0;
}

/* The attacker needs one move that wins, and the defender one that holds. */
static Answer
try_moves (Prover *prover, unsigned ply, ParlorSide attacker, int *best_move)
{
  Frame *frame = &prover->frames[ply];
  unsigned depth = prover->horizon - ply;
  ParlorSide mover = prover->plugin->to_move (frame->position);
  Answer unwanted = mover == attacker ? ANSWER_NO : ANSWER_YES;
  size_t n_moves = prover->plugin->legal_moves (frame->position, frame->moves);
  size_t n_sorted = count_moves_to_sort (depth, mover == attacker);

  for (size_t i = 0; n_sorted > 0 && i < n_moves; i++)
    frame->promises[i] =
        frame->moves[i] == *best_move ? UINT64_MAX : weigh_move (prover, mover, frame->moves[i]);

  for (size_t n = n_moves; n > 0; n--) {
    Answer answer;

    if (n_moves - n < n_sorted)
      bring_best_last (frame, n);
    answer = can_force_win_after (prover, ply, frame->moves[n - 1], attacker);
    if (answer == ANSWER_INTERRUPTED)
      return answer;
    if (answer != unwanted) {
      *best_move = frame->moves[n - 1];
      if (n_sorted > 0 || mover == attacker)
        prover->history[mover - 1][*best_move] += depth * depth;
      return answer;
    }
  }
  return unwanted;
}

static Answer
can_force_win (Prover *prover, unsigned ply, ParlorSide attacker)
{
  const unsigned char *position = prover->frames[ply].position;
  int best_move = -1;
  bool is_match;
  Entry *entry;
  Answer answer;

  /* A defender's last move is found sooner than an entry. */
  if (ply + 1 == prover->horizon && prover->plugin->to_move (position) != attacker)
    return try_moves (prover, ply, attacker, &best_move);

  entry = find_slot (prover, position, &is_match);
  if (is_match) {
    if (entry->win_by[attacker - 1] != 0 && entry->win_by[attacker - 1] <= prover->horizon)
      return ANSWER_YES;
    if (entry->no_win_by[attacker - 1] >= prover->horizon)
      return ANSWER_NO;
    best_move = entry->best_move - 1;
  }

  answer = try_moves (prover, ply, attacker, &best_move);
  if (answer == ANSWER_INTERRUPTED)
    return answer;

  entry = claim_entry (prover, ply);
  entry->best_move = best_move + 1;
  if (answer == ANSWER_YES)
    entry->win_by[attacker - 1] = prover->horizon;
  else
    entry->no_win_by[attacker - 1] = prover->horizon;
  return answer;
}

/* Asks both sides' question about one move. Returns false if it was interrupted. */
static bool
examine_next_ply (Prover *prover, size_t index)
{
  ParlorValue *value = &prover->values[index];
  ParlorSide mover = prover->plugin->to_move (prover->frames[0].position);
  Answer wins, loses;

  prover->horizon = prover->examined[index] + 1;
  wins = can_force_win_after (prover, 0, value->move, mover);
  loses =
      wins == ANSWER_NO ? can_force_win_after (prover, 0, value->move, other_side (mover)) : wins;
  if (loses == ANSWER_INTERRUPTED)
    return false;

  prover->examined[index] = prover->horizon;
  if (loses == ANSWER_YES) {
    value->proof = wins == ANSWER_YES ? PARLOR_PROVED_WIN : PARLOR_PROVED_LOSS;
    value->plies = (int32_t) prover->horizon;
    if (wins == ANSWER_YES)
      prover->fastest_win = MIN (prover->fastest_win, prover->horizon);
  } else if (prover->horizon == prover->empty_cells ||
             (prover->horizon == 1 && play (prover, 0, value->move) != PARLOR_UNDECIDED)) {
    value->proof = PARLOR_PROVED_DRAW;
  }
  return true;
}

static bool
is_open_before (const Prover *prover, size_t index, unsigned plies)
{
  return prover->values[index].proof == PARLOR_UNPROVED && prover->examined[index] < plies;
}

void
prover_examine (Prover *prover, size_t index, unsigned max_plies)
{
  while (is_open_before (prover, index, max_plies) && examine_next_ply (prover, index))
    continue;
}

void
prover_run (Prover *prover, const uint16_t *order, unsigned max_plies, bool best_only)
{
  for (unsigned plies = 1; plies <= max_plies && !prover_is_done (prover, best_only); plies++)
    for (size_t i = 0; i < prover->n_values; i++)
      if (is_open_before (prover, order[i], plies) && !examine_next_ply (prover, order[i]))
        return;
}

bool
prover_is_done (const Prover *prover, bool best_only)
{
  for (size_t i = 0; i < prover->n_values; i++)
    if (is_open_before (prover, i, best_only ? prover->fastest_win : UINT_MAX))
      return false;
  return true;
}

bool
prover_is_safe (const Prover *prover, size_t index, unsigned plies)
{
  const ParlorValue *value = &prover->values[index];

  if (value->proof == PARLOR_PROVED_LOSS)
    return (unsigned) value->plies > plies;
  return !is_open_before (prover, index, plies);
}

void
prover_use_lines (Prover *prover, Lines *lines)
{
  prover->lines = lines;
}

Prover *
prover_new (const ParlorPlugin *plugin,
            Budget *budget,
            const void *position,
            ParlorValue *values,
            size_t n_values)
{
  Prover *prover = g_new0 (Prover, 1);

  prover->budget = budget;
  prover->plugin = plugin;
  prover->values = values;
  prover->n_values = n_values;
  prover->fastest_win = UINT_MAX;

  for (size_t cell = 0; cell < count_cells (plugin); cell++)
    prover->empty_cells += plugin->owner (position, cell) == PARLOR_NOBODY;
  prover->frames = g_new (Frame, prover->empty_cells + 1);
  memcpy (prover->frames[0].position, position, plugin->position_size);

  prover->entry_size = sizeof (Entry) + (plugin->position_size + 3) / 4 * 4;
  prover->n_buckets = FIRST_BUCKETS;
  prover->table = g_malloc0_n (FIRST_BUCKETS * BUCKET_SIZE, prover->entry_size);
  return prover;
}

void
prover_free (Prover *prover)
{
  g_free (prover->table);
  g_free (prover->frames);
  g_free (prover);
}
