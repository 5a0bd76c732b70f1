/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Prints a table or a position: drawn, in words for --plain, or as JSON. */

#pragma once

#include "draw/board.h"
#include "invocation.h"

/* The board and the state of its round. */
void show_table (const Invocation *invocation);

/* The board alone; nothing with --plain, whose reader would hear only noise. */
void show_scene (const Invocation *invocation, const Scene *scene);
/* The same for another game than the table's. */
void show_game_scene (const Invocation *invocation, ParlorGame *game, const Scene *scene);

/* Text that wraps at the width of the output. NULL prints nothing. */
void show_paragraph (Style style, const char *text);
