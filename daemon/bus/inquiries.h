/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Calls that are answered by a search, and the order in which they get their turn. A caller has one
 * search of each urgency running at a time, so that its flood holds up only itself. */

#pragma once

#include "bus/arguments.h"
#include "bus/callers.h"
#include "search/workers.h"

typedef struct Inquiries Inquiries;

/* Makes the reply's one value, floating, from the finished search; or fails. */
typedef GVariant *(*AnswerFunc) (const Search *search, gpointer subject, GError **error);

/* The callers must outlive it. */
Inquiries *inquiries_new (const Callers *callers, Workers *workers);

/* Those that remain are refused as cancelled. */
void inquiries_free (Inquiries *inquiries);

bool inquiries_check_room (const Inquiries *inquiries, sd_bus_message *call, GError **error);

/* Takes the search, applies the options to it, and replies later. Returns what a method handler
 * should. */
int inquiries_add (Inquiries *inquiries,
                   sd_bus_message *call,
                   Search *search,
                   const Options *options,
                   AnswerFunc answer,
                   gpointer subject);

/* Each of these stops searches, and answers their calls with an error. */
void inquiries_drop_subject (Inquiries *inquiries, gconstpointer subject, const GError *error);
void inquiries_drop_caller (Inquiries *inquiries, const Caller *caller);
void inquiries_drop_token (Inquiries *inquiries, sd_bus_message *call, uint32_t token);
