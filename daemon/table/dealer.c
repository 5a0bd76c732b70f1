/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/dealer.h"

#include "game.h"
#include "message.h"
#include "puzzles/themes.h"
#include "random.h"
#include "refusal.h"
#include "store/learning.h"

#include <malloc.h>

/* Puzzles this near to the rating that suits the person are about equally likely to come. */
#define RATING_SPREAD 150

struct Dealer {
  const Rules *rules;
  Store *store;
  const char *name;
  Collection *collection;
  GError *trouble; /* in its place */
  guint dropping;
  GHashTable *unsound; /* the ids of puzzles whose moves the rules reject */
};

/* In the order in which puzzles are preferred. */
typedef enum {
  FRESH,
  SKIPPED,
  ATTEMPTED,
} Freshness;

typedef struct {
  Freshness freshness;
  unsigned recency; /* the higher, the later the person has seen it */
  bool is_decided;  /* so it can't be rated again */
} Exposure;

/* One choice in the making. */
typedef struct {
  Dealer *dealer;
  const TableState *state;
  const Collection *collection;
  Attempt *attempt;
  Snapshot *given; /* once a puzzle is found */
} Deal;

Dealer *
dealer_new (const Rules *rules, Store *store, const char *name)
{
  Dealer *dealer = g_new (Dealer, 1);

  *dealer = (Dealer) { rules, store, name };
  dealer->unsound = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return dealer;
}

/* Reading it again takes a millisecond or two, and the resting service is the smaller for it. */
static gboolean
drop_collection (gpointer user_data)
{
  Dealer *dealer = user_data;

  dealer->dropping = 0;
  g_clear_pointer (&dealer->collection, collection_free);
  g_clear_error (&dealer->trouble);
#ifdef __GLIBC__
  /* What was allocated meanwhile would keep the heap from shrinking. */
  malloc_trim (0);
#endif
  return G_SOURCE_REMOVE;
}

void
dealer_free (Dealer *dealer)
{
  g_clear_handle_id (&dealer->dropping, g_source_remove);
  drop_collection (dealer);
  g_hash_table_unref (dealer->unsound);
  g_free (dealer);
}

bool
dealer_has_collection (const Rules *rules)
{
  g_autofree char *path = collection_get_path (rules, rules->module->path);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

const Collection *
dealer_get_collection (Dealer *dealer, GError **error)
{
  if (dealer->dropping == 0) {
    g_autofree char *path = collection_get_path (dealer->rules, dealer->rules->module->path);

    dealer->collection = collection_read (dealer->rules, path, &dealer->trouble);
    dealer->dropping = g_idle_add_full (G_PRIORITY_LOW, drop_collection, dealer, NULL);
  }
  if (dealer->collection == NULL)
    refuse (error, REFUSAL_PLUGIN, "%s", dealer->trouble->message);
  return dealer->collection;
}

/* Trying a puzzle. Each of these fails only with a FAULT, and passes over an unsound one. */

static bool
pass_over (Dealer *dealer, const char *id)
{
  if (g_hash_table_add (dealer->unsound, g_strdup (id)))
    g_message ("Passing over the puzzle %s of %s, whose moves the rules reject", id, dealer->name);
  return true;
}

static bool
try_puzzle (Deal *deal, const Puzzle *puzzle, Source source, GError **error)
{
  g_autoptr (Snapshot) given =
      game_describe (deal->dealer->rules, puzzle->moves.moves, puzzle->moves.length, error);

  if (given == NULL)
    return false;
  if (given->moves.length < puzzle->moves.length || given->legal.length == 0)
    return pass_over (deal->dealer, puzzle->id);

  deal->attempt->puzzle = *puzzle;
  deal->attempt->source = source;
  deal->given = g_steal_pointer (&given);
  return true;
}

static bool
try_index (Deal *deal, size_t index, Source source, GError **error)
{
  Puzzle puzzle;

  if (!collection_get (deal->collection, index, &puzzle, NULL))
    return pass_over (deal->dealer, collection_get_id (deal->collection, index));
  return try_puzzle (deal, &puzzle, source, error);
}

/* The collection */

/* Exposure by id. Saves that are not open tell of none, and nothing can be played until they are.
 */
static GHashTable *
read_exposures (const Deal *deal, GError **error)
{
  const Dealer *dealer = deal->dealer;
  const Attempt *present = &deal->state->attempt;
  g_autoptr (GHashTable) exposures =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  if (store_get_status (dealer->store) != STORE_OPEN)
    return g_steal_pointer (&exposures);

  g_autoptr (GArray) attempts =
      learning_read_attempts (dealer->store, dealer->name, true, UINT32_MAX, error);
  if (attempts == NULL)
    return NULL;

  /* The one on the table may not be in the saves yet. */
  g_array_prepend_vals (
      attempts,
      &(SavedAttempt) { .puzzle = g_strdup (present->puzzle.id), .result = present->result }, 1);
  for (unsigned i = attempts->len; i > 0; i--) {
    const SavedAttempt *attempt = &g_array_index (attempts, SavedAttempt, i - 1);
    const Exposure *earlier = g_hash_table_lookup (exposures, attempt->puzzle);
    Exposure *exposure = g_new (Exposure, 1);

    exposure->is_decided = attempt->result != ATTEMPT_OPEN || (earlier && earlier->is_decided);
    exposure->freshness = exposure->is_decided || i == 1 ? ATTEMPTED : SKIPPED;
    exposure->recency = attempts->len - i;
    g_hash_table_insert (exposures, g_strdup (attempt->puzzle), exposure);
  }
  return g_steal_pointer (&exposures);
}

/* The lower, the sooner it comes. Once none is fresh, the one seen longest ago is next. */
static uint64_t
rank_puzzle (const Deal *deal, size_t index, GHashTable *exposures, unsigned aim)
{
  const Exposure *exposure =
      g_hash_table_lookup (exposures, collection_get_id (deal->collection, index));
  unsigned rating = collection_get_rating (deal->collection, index);
  uint64_t chance = random_mix (random_mix (deal->state->updated) + index);

  if (exposure != NULL)
    return (uint64_t) exposure->freshness << 32 | exposure->recency;
  return MAX (rating, aim) - MIN (rating, aim) + chance % RATING_SPREAD;
}

static bool
find_best (const Deal *deal, const char *theme, GHashTable *exposures, size_t *best)
{
  unsigned aim = rating_choose_opponent (deal->state->rating, 0, PUZZLE_MAX_RATING);
  uint64_t best_rank = UINT64_MAX;

  for (size_t i = 0; i < collection_get_size (deal->collection); i++) {
    uint64_t rank = rank_puzzle (deal, i, exposures, aim);

    if (rank < best_rank && (theme == NULL || collection_has_theme (deal->collection, i, theme)) &&
        !g_hash_table_contains (deal->dealer->unsound, collection_get_id (deal->collection, i))) {
      best_rank = rank;
      *best = i;
    }
  }
  return best_rank < UINT64_MAX;
}

static bool
deal_suitable (Deal *deal, const char *theme, GHashTable *exposures, GError **error)
{
  size_t index = 0;

  while (deal->given == NULL && find_best (deal, theme, exposures, &index))
    if (!try_index (deal, index, SOURCE_COLLECTION, error))
      return false;
  return true;
}

/* By the date where the person is. A collection is in no order, so each day takes the next. */
static bool
deal_daily (Deal *deal, GError **error)
{
  size_t size = collection_get_size (deal->collection);
  GDate today = { 0 };

  g_date_set_time_t (&today, g_get_real_time () / G_TIME_SPAN_SECOND);
  for (size_t i = 0; i < size && deal->given == NULL; i++)
    if (!try_index (deal, (g_date_get_julian (&today) + i) % size, SOURCE_DAILY, error))
      return false;
  return true;
}

/* The person's mistakes */

typedef bool (*MistakeTest) (const SavedMistake *mistake, const char *id);

static bool
is_named (const SavedMistake *mistake, const char *id)
{
  return g_str_equal (mistake->id, id);
}

static bool
is_other_due (const SavedMistake *mistake, const char *id)
{
  return mistake->is_due && !is_named (mistake, id);
}

static bool
is_still_due (const SavedMistake *mistake, const char *id)
{
  return mistake->is_due && is_named (mistake, id);
}

/* The first that passes the test with that id, and has the theme if one is given. */
static bool
deal_mistake (Deal *deal, const char *theme, MistakeTest test, const char *id, GError **error)
{
  const Dealer *dealer = deal->dealer;
  g_autoptr (GArray) mistakes = learning_read_mistakes (dealer->store, dealer->name, error);

  for (unsigned i = 0; mistakes != NULL && i < mistakes->len && deal->given == NULL; i++) {
    const SavedMistake *mistake = &g_array_index (mistakes, SavedMistake, i);
    Puzzle puzzle;

    if (test (mistake, id) && puzzle_read (dealer->rules, mistake->puzzle, &puzzle, NULL) &&
        (theme == NULL || puzzle_has_theme (&puzzle, theme)) &&
        !try_puzzle (deal, &puzzle, SOURCE_MISTAKE, error))
      return false;
  }
  return mistakes != NULL;
}

/* Orders */

static bool
check_theme (const Rules *rules, const char *theme, GError **error)
{
  g_autoptr (GArray) themes = themes_list (rules);
  g_autofree const char **ids = g_new0 (const char *, themes->len + 1);

  for (unsigned i = 0; i < themes->len; i++)
    ids[i] = g_array_index (themes, PuzzleTheme, i).theme->id;
  if (g_strv_contains (ids, theme))
    return true;

  g_autofree char *quoted = message_quote (theme);
  g_autofree char *alternatives = message_alternatives (ids);
  return refuse (error, REFUSAL_INVALID_ARGS, "%s has no theme %s; use %s", rules->plugin.id,
                 quoted, alternatives);
}

static bool
check_order (const Rules *rules, const PuzzleOrder *order, GError **error)
{
  if (order->id != NULL && (order->has_source || order->theme != NULL))
    return refuse (error, REFUSAL_INVALID_ARGS,
                   "the option puzzle names one puzzle; leave out source and theme");
  if (order->has_source && order->source == SOURCE_DAILY && order->theme != NULL)
    return refuse (error, REFUSAL_INVALID_ARGS, "a day has one puzzle; leave out the theme");
  return order->theme == NULL || check_theme (rules, order->theme, error);
}

static bool
deal_by_id (Deal *deal, const char *id, GError **error)
{
  size_t index;

  if (collection_find (deal->collection, id, &index))
    return try_index (deal, index, SOURCE_COLLECTION, error);
  return deal_mistake (deal, NULL, is_named, id, error);
}

/* It keeps to the mistakes and to the theme for as long as they last. */
static bool
deal_more (Deal *deal, GHashTable *exposures, GError **error)
{
  const Attempt *present = &deal->state->attempt;

  deal->attempt->theme = present->theme;
  if (present->source == SOURCE_MISTAKE &&
      !deal_mistake (deal, present->theme, is_other_due, present->puzzle.id, error))
    return false;
  if (!deal_suitable (deal, present->theme, exposures, error))
    return false;
  if (deal->given == NULL)
    deal->attempt->theme = NULL;
  return deal_suitable (deal, NULL, exposures, error);
}

static bool
fill_order (Deal *deal, const PuzzleOrder *order, GHashTable *exposures, GError **error)
{
  const char *theme = order->theme;
  const char *present = deal->state->attempt.puzzle.id;

  if (order->id != NULL)
    return deal_by_id (deal, order->id, error);
  if (!order->has_source && theme == NULL)
    return deal_more (deal, exposures, error);
  if (order->has_source && order->source == SOURCE_DAILY)
    return deal_daily (deal, error);

  deal->attempt->theme = g_intern_string (theme);
  if ((!order->has_source || order->source == SOURCE_COLLECTION) &&
      !deal_suitable (deal, theme, exposures, error))
    return false;
  /* Some themes are found in mistakes alone. */
  if (deal->given != NULL || (order->has_source && order->source == SOURCE_COLLECTION))
    return true;
  /* The one on the table is still due if it is open, or if a later round has made it so again. */
  return deal_mistake (deal, theme, is_other_due, present, error) &&
         (deal->given != NULL || deal_mistake (deal, theme, is_still_due, present, error));
}

static void
explain_lack (const Rules *rules, const PuzzleOrder *order, GError **error)
{
  g_autofree char *id = message_quote (order->id != NULL ? order->id : "");
  g_autofree char *with =
      order->theme ? g_strconcat (" with the theme ", order->theme, NULL) : g_strdup ("");

  if (order->id != NULL)
    refuse (error, REFUSAL_INVALID_ARGS, "%s has no puzzle %s", rules->plugin.id, id);
  else if (order->has_source && order->source == SOURCE_MISTAKE)
    refuse (error, REFUSAL_NO_PUZZLE,
            "no mistakes%s are due; they come from your rounds against the computer", with);
  else
    refuse (error, REFUSAL_NO_PUZZLE, "%s has no puzzles%s", rules->plugin.id, with);
}

Snapshot *
dealer_deal (Dealer *dealer,
             const TableState *state,
             const PuzzleOrder *order,
             Attempt *attempt,
             GError **error)
{
  Deal deal = { dealer, state, .attempt = attempt };
  g_autoptr (GHashTable) exposures = NULL;

  *attempt = (Attempt) { 0 };
  if (check_order (dealer->rules, order, error))
    deal.collection = dealer_get_collection (dealer, error);
  if (deal.collection != NULL)
    exposures = read_exposures (&deal, error);
  if (exposures == NULL || !fill_order (&deal, order, exposures, error))
    return NULL;
  if (deal.given == NULL) {
    explain_lack (dealer->rules, order, error);
    return NULL;
  }

  const Exposure *exposure = g_hash_table_lookup (exposures, attempt->puzzle.id);
  attempt->is_rated = attempt->source != SOURCE_MISTAKE && !(exposure && exposure->is_decided);
  return deal.given;
}
