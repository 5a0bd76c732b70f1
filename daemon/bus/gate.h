/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Holds back the calls that can't be served yet, and hands them to sd-bus again when they can.
 *
 * A call about an outside game is one of its plugin's tasks, and is handled anew after each answer
 * of the host. While a plugin loads, calls that its games could matter to wait for a moment. */

#pragma once

#include "bus/object-tree.h"

typedef struct Gate Gate;

Gate *gate_new (const Catalog *catalog, const ObjectTree *objects, SearchQueue *searches);
/* The calls that it still holds are refused as cancelled. */
void gate_free (Gate *gate);

/* For a filter: false if the gate has taken the call. */
bool gate_admit (Gate *gate, sd_bus_message *call);
/* Call it as soon as sd-bus has processed a message. */
void gate_end_call (Gate *gate);

/* Call it after each round of the main loop. */
void gate_settle (Gate *gate);

/* Call it before a game goes. Its calls start afresh. */
void gate_forget_game (Gate *gate, const Rules *rules);

bool gate_holds_calls (const Gate *gate);
