/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A remote table's dealings with parlor-link; see remote/courier-api.h. */

#pragma once

#include "bus/object.h"
#include "remote/courier-api.h"
#include "table/table.h"

typedef struct Courier Courier;

/* Its handlers' userdata is a Courier. */
extern const sd_bus_vtable courier_vtable[];

Courier *courier_new (const Object *object, Table *table);
void courier_free (Courier *self);

/* After each change to the table. */
void courier_follow (Courier *self);

/* Answers NewRound once that round has begun, or when it can't begin soon. */
int courier_reply_when_started (Courier *self, sd_bus_message *call);
