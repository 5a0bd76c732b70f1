/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "store/learning.h"

#include "store/query.h"

/* A failed mistake returns after a day, and then after twice as long each time, so often. */
#define MAX_DOUBLINGS 5
#define LONGEST_INTERVAL (G_TIME_SPAN_DAY << MAX_DOUBLINGS)
/* For each game. Those from the oldest rounds go first. */
#define MAX_MISTAKES 200

typedef struct {
  const char *name;
  uint32_t limit;
  bool with_skipped;
  GArray *rows;
} Listing;

static GArray *
read_rows (Store *store, StoreFunc select, Listing listing, GError **error)
{
  g_autoptr (GArray) rows = listing.rows;

  return store_read (store, select, &listing, error) ? g_steal_pointer (&rows) : NULL;
}

/* Attempts */

static bool
take_attempt (Query *query, SavedAttempt *attempt)
{
  attempt->ended = query_take_number (query);
  attempt->puzzle = query_take_text (query);
  attempt->themes = query_take_text (query);
  int source = query_take_word (query, source_words);
  int result = query_take_word (query, attempt_result_words);
  attempt->rating = query_take_rating (query);

  if (source < 0 || result < 0)
    return false;
  attempt->source = source;
  attempt->result = result;
  return true;
}

static int
select_attempts (Store *store, gpointer user_data)
{
  const Listing *listing = user_data;
  Query query = query_begin (store, "SELECT ended, puzzle, themes, source, result,"
                                    " rating, deviation, volatility FROM attempts"
                                    " WHERE name = ? AND (? OR result != 'open') ORDER BY id DESC");

  query_bind_text (&query, listing->name);
  query_bind_number (&query, listing->with_skipped);
  while (listing->rows->len < listing->limit && query_next_row (&query)) {
    SavedAttempt attempt = { 0 };

    if (take_attempt (&query, &attempt))
      g_array_append_val (listing->rows, attempt);
    else
      saved_attempt_clear (&attempt);
  }
  return query.result;
}

GArray *
learning_read_attempts (
    Store *store, const char *name, bool with_skipped, uint32_t limit, GError **error)
{
  GArray *attempts = g_array_new (FALSE, FALSE, sizeof (SavedAttempt));

  g_array_set_clear_func (attempts, (GDestroyNotify) saved_attempt_clear);
  return read_rows (store, select_attempts, (Listing) { name, limit, with_skipped, attempts },
                    error);
}

/* The SQL's first two parameters are the table and the puzzle. */
static Query
begin_with_puzzle (Store *store, const char *sql, const char *name, const SavedAttempt *attempt)
{
  Query query = query_begin (store, sql);

  query_bind_text (&query, name);
  query_bind_text (&query, attempt->puzzle);
  return query;
}

/* One that was skipped goes behind the others that are due. */
static int
reschedule_mistake (Store *store, const char *name, const SavedAttempt *attempt)
{
  static const char *const statements[] = {
    [ATTEMPT_OPEN] = "UPDATE mistakes SET due = max (due, ?3) WHERE name = ?1 AND id = ?2",
    [ATTEMPT_SOLVED] = "DELETE FROM mistakes WHERE name = ?1 AND id = ?2",
    [ATTEMPT_FAILED] = ("UPDATE mistakes SET due = ?3 + (?4 << min (failures, ?5)),"
                        " failures = failures + 1 WHERE name = ?1 AND id = ?2"),
  };
  Query query = begin_with_puzzle (store, statements[attempt->result], name, attempt);

  if (attempt->result != ATTEMPT_SOLVED)
    query_bind_number (&query, attempt->ended);
  if (attempt->result == ATTEMPT_FAILED) {
    query_bind_number (&query, G_TIME_SPAN_DAY);
    query_bind_number (&query, MAX_DOUBLINGS);
  }
  return query_run (&query);
}

/* So that no amount of skipping makes the saves grow past one row a puzzle. */
static int
forget_skip (Store *store, const char *name, const SavedAttempt *attempt)
{
  Query query = begin_with_puzzle (
      store, "DELETE FROM attempts WHERE name = ? AND puzzle = ? AND result = 'open'", name,
      attempt);

  return query_run (&query);
}

int
learning_add_attempt (Store *store, const char *name, const SavedAttempt *attempt)
{
  int result =
      attempt->source == SOURCE_MISTAKE ? reschedule_mistake (store, name, attempt) : SQLITE_OK;

  if (result == SQLITE_OK)
    result = forget_skip (store, name, attempt);
  if (result != SQLITE_OK)
    return result;

  Query query = begin_with_puzzle (store,
                                   "INSERT INTO attempts (name, puzzle, ended, themes, source,"
                                   " result, rating, deviation, volatility)"
                                   " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                   name, attempt);
  query_bind_number (&query, attempt->ended);
  query_bind_text (&query, attempt->themes);
  query_bind_text (&query, source_words[attempt->source]);
  query_bind_text (&query, attempt_result_words[attempt->result]);
  query_bind_rating (&query, attempt->rating);
  return query_run (&query);
}

int
learning_forget (Store *store, const char *name)
{
  Query attempts = query_begin (store, "DELETE FROM attempts WHERE name = ?");
  Query mistakes = query_begin (store, "DELETE FROM mistakes WHERE name = ?1"
                                       " OR round IN (SELECT id FROM rounds WHERE name = ?1)");

  query_bind_text (&attempts, name);
  query_bind_text (&mistakes, name);
  return query_run (&attempts) == SQLITE_OK ? query_run (&mistakes) : attempts.result;
}

/* Ratings */

#define SELECT_RATINGS(table)                                                                      \
  "SELECT ended, rating, deviation, volatility FROM " table                                        \
  " WHERE name = ? AND rating > 0 ORDER BY id DESC"

static int
select_ratings (Store *store, gpointer user_data)
{
  const Listing *listing = user_data;
  Query query = query_begin (store, g_str_has_suffix (listing->name, "/" PUZZLE_LEVEL)
                                        ? SELECT_RATINGS ("attempts")
                                        : SELECT_RATINGS ("rounds"));

  query_bind_text (&query, listing->name);
  while (listing->rows->len < listing->limit && query_next_row (&query)) {
    RatingPoint point;

    point.time = query_take_number (&query);
    point.rating = query_take_rating (&query);
    if (rating_is_sound (point.rating))
      g_array_append_val (listing->rows, point);
  }
  return query.result;
}

GArray *
learning_read_ratings (Store *store, const char *name, uint32_t limit, GError **error)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (RatingPoint));

  return read_rows (store, select_ratings, (Listing) { name, limit, .rows = points }, error);
}

/* Mistakes */

static void
saved_mistake_clear (SavedMistake *mistake)
{
  g_free (mistake->id);
  g_free (mistake->puzzle);
}

GArray *
learning_new_mistakes (void)
{
  GArray *mistakes = g_array_new (FALSE, FALSE, sizeof (SavedMistake));

  g_array_set_clear_func (mistakes, (GDestroyNotify) saved_mistake_clear);
  return mistakes;
}

static int
select_mistakes (Store *store, gpointer user_data)
{
  const Listing *listing = user_data;
  Query query = query_begin (store, "SELECT id, puzzle, due FROM mistakes WHERE name = ?"
                                    " ORDER BY due, round DESC");
  int64_t now = g_get_real_time ();

  query_bind_text (&query, listing->name);
  while (query_next_row (&query)) {
    SavedMistake mistake;

    mistake.id = query_take_text (&query);
    mistake.puzzle = query_take_text (&query);
    int64_t due = query_take_number (&query);
    /* A time further off than any interval was set by a clock that was wrong. */
    mistake.is_due = due <= now || due > now + LONGEST_INTERVAL;
    g_array_append_val (listing->rows, mistake);
  }
  return query.result;
}

GArray *
learning_read_mistakes (Store *store, const char *name, GError **error)
{
  return read_rows (store, select_mistakes, (Listing) { name, .rows = learning_new_mistakes () },
                    error);
}

/* Reviews */

static int
replace_mistake (Store *store, const SavedReview *review, const SavedMistake *mistake)
{
  Query query = query_begin (store, "REPLACE INTO mistakes VALUES (?, ?, ?, ?, 0, 0)");

  query_bind_text (&query, review->name);
  query_bind_text (&query, mistake->id);
  query_bind_text (&query, mistake->puzzle);
  query_bind_number (&query, review->round->id);

  int result = query_run (&query);
  sqlite3_reset (query.statement);
  return result;
}

static int
drop_oldest_mistakes (Store *store, const char *name)
{
  Query query =
      query_begin (store, "DELETE FROM mistakes WHERE rowid IN (SELECT rowid FROM mistakes"
                          " WHERE name = ? ORDER BY round DESC LIMIT -1 OFFSET ?)");

  query_bind_text (&query, name);
  query_bind_number (&query, MAX_MISTAKES);
  return query_run (&query);
}

/* After a record was cleared or other saves were restored, the id may be another round's. */
static int
apply_review (Store *store, gpointer user_data)
{
  const SavedReview *review = user_data;
  Query query = query_begin (store, "UPDATE rounds SET accuracy = ?"
                                    " WHERE id = ? AND ended = ? AND accuracy < 0 RETURNING 1");

  query_bind_number (&query, review->accuracy);
  query_bind_number (&query, review->round->id);
  query_bind_number (&query, review->round->ended);
  if (!query_next_row (&query))
    return query.result;

  int result = query_run (&query);
  for (unsigned i = 0; result == SQLITE_OK && i < review->mistakes->len; i++)
    result = replace_mistake (store, review, &g_array_index (review->mistakes, SavedMistake, i));
  return result == SQLITE_OK ? drop_oldest_mistakes (store, review->name) : result;
}

bool
learning_write_review (Store *store, const SavedReview *review, GError **error)
{
  return store_write (store, apply_review, (gpointer) review, error);
}
