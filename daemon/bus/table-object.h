/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* org.parlor.Games1.Table */

#pragma once

#include "bus/courier.h"
#include "bus/object.h"
#include "bus/search-queue.h"
#include "learning/reviewer.h"

extern const sd_bus_vtable table_object_vtable[];

Object *table_object_new (sd_bus *bus, Table *table, Reviewer *reviewer, SearchQueue *searches);
/* NULL unless the object is a remote table. */
Courier *table_object_get_courier (const Object *object);
