/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The terminal itself, through ncurses. It is put back however the program ends. */

#pragma once

#include "draw/canvas.h"
#include "keys.h"

/* Whether the terminal is known, and can put its cursor anywhere. */
gboolean screen_is_possible (void);

gboolean screen_open (void);
void screen_close (void);

gboolean screen_has_color (void);

/* Asks the terminal for its size anew. */
Rect screen_measure (void);

/* The hidden cursor rests at the start of a row, for screen readers and braille displays. */
void screen_show (const Canvas *canvas, int cursor_row);

/* FALSE once nothing more has been typed. */
gboolean screen_read (Press *press);
