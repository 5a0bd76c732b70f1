/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "store/query.h"

#include "words.h"

Query
query_begin (Store *store, const char *sql)
{
  Query query = { 0 };

  query.result = store_prepare (store, sql, &query.statement);
  return query;
}

void
query_bind_text (Query *query, const char *text)
{
  if (query->result == SQLITE_OK)
    query->result = sqlite3_bind_text (query->statement, ++query->n_bound, text, -1, SQLITE_STATIC);
}

void
query_bind_number (Query *query, int64_t number)
{
  if (query->result == SQLITE_OK)
    query->result = sqlite3_bind_int64 (query->statement, ++query->n_bound, number);
}

void
query_bind_rating (Query *query, Rating rating)
{
  const double parts[] = { rating.value, rating.deviation, rating.volatility };

  for (size_t i = 0; query->result == SQLITE_OK && i < G_N_ELEMENTS (parts); i++)
    query->result = sqlite3_bind_double (query->statement, ++query->n_bound, parts[i]);
}

bool
query_next_row (Query *query)
{
  if (query->result != SQLITE_OK)
    return false;

  int step = sqlite3_step (query->statement);
  if (step != SQLITE_ROW && step != SQLITE_DONE)
    query->result = step;
  query->n_read = 0;
  return step == SQLITE_ROW;
}

int
query_run (Query *query)
{
  while (query_next_row (query))
    continue;
  return query->result;
}

int64_t
query_take_number (Query *query)
{
  return sqlite3_column_int64 (query->statement, query->n_read++);
}

Rating
query_take_rating (Query *query)
{
  Rating rating;

  rating.value = sqlite3_column_double (query->statement, query->n_read++);
  rating.deviation = sqlite3_column_double (query->statement, query->n_read++);
  rating.volatility = sqlite3_column_double (query->statement, query->n_read++);
  return rating_is_sound (rating) ? rating : (Rating) { 0 };
}

char *
query_take_text (Query *query)
{
  int column = query->n_read++;
  const char *text = (const char *) sqlite3_column_text (query->statement, column);

  if (text == NULL)
    return g_strdup ("");
  return g_utf8_make_valid (text, sqlite3_column_bytes (query->statement, column));
}

int
query_take_word (Query *query, const char *const *words)
{
  return words_find (words, (const char *) sqlite3_column_text (query->statement, query->n_read++));
}
