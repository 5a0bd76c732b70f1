/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The objects on the bus: the manager, below it the games, and below each game its tables. */

#pragma once

#include "bus/object.h"
#include "bus/search-queue.h"
#include "lobby.h"

typedef struct ObjectTree ObjectTree;

ObjectTree *object_tree_new (sd_bus *bus, Lobby *lobby, SearchQueue *searches);
void object_tree_free (ObjectTree *tree);

/* With its tables, and with the signals of an ObjectManager. */
void object_tree_add_game (ObjectTree *tree, const Rules *rules);
void object_tree_remove_game (ObjectTree *tree, const Rules *rules);

/* NULL if there is no object at that path. */
Object *object_tree_find (const ObjectTree *tree, const char *path);
