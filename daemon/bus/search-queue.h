/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Calls that are answered by a search, and the order in which they get their turn. A caller has one
 * search of each urgency running at a time, so that its flood holds up only itself. Each outside
 * plugin has these limits to itself, so that one which hangs holds up no other game. */

#pragma once

#include "bus/arguments.h"
#include "bus/callers.h"
#include "round.h"
#include "search.h"

typedef struct SearchQueue SearchQueue;

/* Makes the reply's one value, floating, from the finished search; or fails. */
typedef GVariant *(*AnswerFunc) (const Round *round,
                                 const Findings *findings,
                                 gpointer subject,
                                 GError **error);

/* The callers must outlive it. */
SearchQueue *search_queue_new (const Callers *callers);

/* Those that remain are refused as cancelled. */
void search_queue_free (SearchQueue *searches);

bool search_queue_check_room (const SearchQueue *searches, sd_bus_message *call, GError **error);

/* Applies the options to the question, and replies later. Returns what a method handler
 * should. */
int search_queue_add (SearchQueue *searches,
                      sd_bus_message *call,
                      const Round *round,
                      Question question,
                      const Options *options,
                      AnswerFunc answer,
                      gpointer subject);

/* Each of these stops searches, and answers their calls with an error. */
void search_queue_drop_subject (SearchQueue *searches, gconstpointer subject, const GError *error);
void search_queue_drop_caller (SearchQueue *searches, const Caller *caller);
/* Of any plugin, for NULL. */
void search_queue_drop_token (SearchQueue *searches,
                              sd_bus_message *call,
                              uint32_t token,
                              const Module *module);
