/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells the person of each faulty plugin, once for each state of its file. */

#pragma once

#include "catalog/catalog.h"
#include "store/saves.h"

/* It also withdraws a notice whose file has changed since. What fails is done the next time. */
void plugin_notices_update (const Catalog *catalog, Store *store);
