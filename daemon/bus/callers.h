/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The clients that have called the service and are still on the bus. */

#pragma once

#include "bus/bus.h"

typedef struct Callers Callers;
typedef struct Caller Caller;

typedef void (*CallerLeftFunc) (const Caller *caller, gpointer user_data);

Callers *callers_new (CallerLeftFunc on_left, gpointer user_data);
void callers_free (Callers *callers);

void callers_add (Callers *callers, sd_bus_message *call);

/* NULL if the call's sender has left. */
const Caller *callers_find (const Callers *callers, sd_bus_message *call);

bool callers_are_present (const Callers *callers);
