/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs each search on a thread of its own, and hands the answer back to the main thread. */

#pragma once

#include "search/search.h"

typedef struct Workers Workers;
typedef struct Job Job;

/* Both are called on the main thread. */
typedef struct {
  /* Optional; at most ten times a second, and once before done(). */
  void (*progress) (uint64_t work, double fraction, gpointer user_data);
  /* Also after the search's request was cancelled. The job and the search end when it returns. */
  void (*done) (const Search *search, gpointer user_data);
} JobHandlers;

Workers *workers_new (void);

/* Abandons every job, and waits for its thread. */
void workers_free (Workers *workers);

bool workers_are_busy (const Workers *workers);

/* Takes the search. */
Job *
workers_start (Workers *workers, Search *search, const JobHandlers *handlers, gpointer user_data);

/* Stops the search; done() follows. */
void job_cancel (Job *job);

/* Stops the search, and calls no more handlers. */
void job_abandon (Job *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Workers, workers_free)
