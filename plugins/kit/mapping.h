/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Memory straight from the kernel. Unlike malloc()'s, it is sure to go back when it is freed. */

#pragma once

#include <stddef.h>

/* Zeroed, and in huge pages where it can be. NULL if there is not that much. */
void *mapping_new (size_t size);

/* pages may be NULL. */
void mapping_free (void *pages, size_t size);
