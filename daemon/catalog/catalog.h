/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The plugin files and the games that they give, kept up with the folders. */

#pragma once

#include "module.h"

typedef struct Catalog Catalog;

/* Each list ends in NULL. */
typedef struct {
  const char *const *folders; /* where plugins are looked for, in order */
  const char *const *shipped; /* the paths of those whose rules may run in this process */
  const char *const *hung;    /* the stamps of those that hung last time, and are not waited for */
} CatalogSettings;

/* The settings must outlive it. Only the shipped plugins are loaded when it returns. */
Catalog *catalog_new (const CatalogSettings *settings);
void catalog_free (Catalog *catalog);

/* Reads the folders again, and also gives each faulty plugin a new chance. */
void catalog_reload (Catalog *catalog);
/* Reads them now if they are known to have changed, which it would otherwise do in a moment. */
void catalog_catch_up (Catalog *catalog);

/* Takes in the plugins that have come, gone or failed. NULL if none has; or else the modules as
 * they were, whose games last for as long as that array. */
GPtrArray *catalog_update (Catalog *catalog);

/* Of Module, in the order in which they were found. */
const GPtrArray *catalog_get_modules (const Catalog *catalog);
/* Of Rules, in the order in which games are listed. Of two with one id the first found wins. */
const GPtrArray *catalog_get_games (const Catalog *catalog);
/* NULL if there is no such game. */
const Rules *catalog_find_game (const Catalog *catalog, const char *id);

const char *const *catalog_get_folders (const Catalog *catalog);
/* When each had last changed, as it was read. */
const char *const *catalog_get_folder_times (const Catalog *catalog);

/* Some plugin, or a saved round of one, has yet to load. */
bool catalog_is_loading (const Catalog *catalog);
/* The same, and it has given no cause to think that it is slow. */
bool catalog_is_worth_waiting_for (const Catalog *catalog);
bool catalog_is_replacing (const Catalog *catalog, const Module *module);
/* Some host is at work. */
bool catalog_is_busy (const Catalog *catalog);

/* The rival, a game's own levels, and the two-player one. Free the array alone. */
const char **catalog_list_levels (const Rules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Catalog, catalog_free)
