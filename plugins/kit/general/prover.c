/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Proves what moves are worth by asking one question for n = 1, 2, 3 and so on: can this side
 * force a win by ply n? The first n that gets a yes is the exact length of the win. Every move
 * fills a cell, so a no for both sides when n reaches the number of empty cells is a draw.
 *
 * For the same reason a position always lies at the same ply, and its answers can be kept. The
 * table compares whole positions, so no collision of hashes can ever falsify a proof. */

#include "prover.h"

#include "kit/random.h"

#include <string.h>

#define FIRST_BUCKETS 256
#define MAX_TABLE_BYTES (48 << 20)
#define BUCKET_SIZE 4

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
  _Alignas(max_align_t) unsigned char position[PARLOR_MAX_POSITION_SIZE];
  ParlorMove moves[PARLOR_MAX_CELLS];
} Frame;

struct Prover {
  Budget *budget;
  const ParlorPlugin *plugin;
  ParlorValue *values;
  size_t n_values;

  unsigned empty_cells;
  unsigned horizon;  /* the n that is being asked about */
  size_t next_value; /* where the round of questions for that n stands */
  bool has_win;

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

  if (prover->budget->is_out)
    return ANSWER_INTERRUPTED;

  result = play (prover, ply, move);
  if (result != PARLOR_UNDECIDED)
    return result == (ParlorResult) attacker ? ANSWER_YES : ANSWER_NO;
  if (ply + 1 == prover->horizon)
    return ANSWER_NO;
  return can_force_win (prover, ply + 1, attacker);
}

/* Takes the most promising move out of the list. */
static ParlorMove
take_move (ParlorMove *moves, size_t n_moves, const uint64_t *history, int known_best)
{
  size_t best = 0;
  ParlorMove move;

  for (size_t i = 0; i < n_moves; i++) {
    if (moves[i] == known_best) {
      best = i;
      break;
    }
    if (history[moves[i]] > history[moves[best]])
      best = i;
  }
  move = moves[best];
  moves[best] = moves[n_moves - 1];
  return move;
}

static Answer
can_force_win (Prover *prover, unsigned ply, ParlorSide attacker)
{
  Frame *frame = &prover->frames[ply];
  unsigned depth = prover->horizon - ply;
  bool is_match;
  Entry *entry = find_slot (prover, frame->position, &is_match);
  int best_move = is_match ? entry->best_move - 1 : -1;

  if (is_match && entry->win_by[attacker - 1] != 0)
    return ANSWER_YES; /* the horizon never comes nearer */
  if (is_match && entry->no_win_by[attacker - 1] >= prover->horizon)
    return ANSWER_NO;

  /* The attacker needs one move that wins, and the defender one that holds. */
  ParlorSide mover = prover->plugin->to_move (frame->position);
  Answer wanted = mover == attacker ? ANSWER_YES : ANSWER_NO;
  Answer answer = mover == attacker ? ANSWER_NO : ANSWER_YES;
  uint64_t *history = prover->history[mover - 1];

  for (size_t n = prover->plugin->legal_moves (frame->position, frame->moves); n > 0; n--) {
    ParlorMove move =
        depth == 1 ? frame->moves[n - 1] : take_move (frame->moves, n, history, best_move);
    Answer after = can_force_win_after (prover, ply, move, attacker);

    if (after == ANSWER_INTERRUPTED)
      return after;
    if (after == wanted) {
      answer = wanted;
      best_move = move;
      history[move] += depth * depth;
      break;
    }
  }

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
examine_move (Prover *prover, ParlorValue *value)
{
  ParlorSide mover = prover->plugin->to_move (prover->frames[0].position);
  ParlorSide other = mover == PARLOR_FIRST ? PARLOR_SECOND : PARLOR_FIRST;
  Answer wins = can_force_win_after (prover, 0, value->move, mover);
  Answer loses = wins == ANSWER_NO ? can_force_win_after (prover, 0, value->move, other) : wins;

  if (loses == ANSWER_INTERRUPTED)
    return false;

  if (loses == ANSWER_YES) {
    value->proof = wins == ANSWER_YES ? PARLOR_PROVED_WIN : PARLOR_PROVED_LOSS;
    value->plies = (int32_t) prover->horizon;
    prover->has_win |= wins == ANSWER_YES;
  } else if (prover->horizon == prover->empty_cells ||
             (prover->horizon == 1 && play (prover, 0, value->move) != PARLOR_UNDECIDED)) {
    value->proof = PARLOR_PROVED_DRAW;
  }
  return true;
}

static bool
is_done (const Prover *prover, bool best_only)
{
  if (best_only && prover->has_win && prover->next_value == 0)
    return true;

  for (size_t i = 0; i < prover->n_values; i++)
    if (prover->values[i].proof == PARLOR_UNPROVED)
      return false;
  return true;
}

bool
prover_run (Prover *prover, unsigned max_plies, bool best_only)
{
  while (!is_done (prover, best_only)) {
    if (prover->horizon > MIN (max_plies, prover->empty_cells))
      return false;

    for (; prover->next_value < prover->n_values; prover->next_value++) {
      ParlorValue *value = &prover->values[prover->next_value];

      if (value->proof == PARLOR_UNPROVED && !examine_move (prover, value))
        return false;
    }
    prover->next_value = 0;
    prover->horizon++;
  }
  return true;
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
  prover->horizon = 1;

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
