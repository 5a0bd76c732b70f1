/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The full-screen game. */

#pragma once

#include <parlor/parlor.h>

gboolean terminal_game_run (ParlorClient *client, ParlorTable *table, GError **error);
