/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Gathers the games' names: from the service, or while it sleeps from the file that it left. */

#pragma once

#include "names.h"

#include <parlor/parlor.h>

Names *names_from_client (ParlorClient *client);

/* Returns NULL where the file is missing or can't be read. */
GKeyFile *name_cache_load (void);

/* Whether no plugin has come or gone since the service wrote the file. */
gboolean name_cache_is_fresh (GKeyFile *cache);

Names *names_from_cache (GKeyFile *cache);
