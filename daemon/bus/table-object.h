/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* org.parlor.Games1.Table */

#pragma once

#include "bus/search-queue.h"
#include "table/table.h"

typedef struct TableObject TableObject;

TableObject *table_object_new (sd_bus *bus, Table *table, SearchQueue *searches);
void table_object_free (TableObject *self);
