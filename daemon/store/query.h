/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A statement whose parameters are bound, and whose columns are read, one after another. */

#pragma once

#include "rating/rating.h"
#include "store/store.h"

#include <stdint.h>

/* After a failure every step does nothing, so only the end needs checking. */
typedef struct {
  sqlite3_stmt *statement;
  int result;
  int n_bound;
  int n_read;
} Query;

/* The SQL must be a constant. */
Query query_begin (Store *store, const char *sql);

/* The text must outlive the query. */
void query_bind_text (Query *query, const char *text);
void query_bind_number (Query *query, int64_t number);
/* As three parameters. */
void query_bind_rating (Query *query, Rating rating);

/* False at the end, when query->result says how it went. */
bool query_next_row (Query *query);

/* Runs it to its end, and returns an SQLite result code. */
int query_run (Query *query);

int64_t query_take_number (Query *query);
/* From three columns; zeros unless they make a sound one. */
Rating query_take_rating (Query *query);
/* Valid UTF-8, whatever the file holds. */
char *query_take_text (Query *query);
/* The index of the column's text among the words, or -1. */
int query_take_word (Query *query, const char *const *words);
