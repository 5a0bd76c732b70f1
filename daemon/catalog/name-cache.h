/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The file of games' names that lets the search provider leave the service asleep. It also tells
 * the next service which plugins hang as they load. */

#pragma once

#include "catalog/catalog.h"

/* For CatalogSettings. */
GStrv name_cache_read_hung (void);

/* Writes the file if it would differ. No plugin may be loading. */
void name_cache_write (const Catalog *catalog);
