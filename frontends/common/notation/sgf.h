/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Smart Game Format, for stones on a plain board. Black is whoever starts. */

#pragma once

#include "record.h"

#define SGF_GAME "4"          /* the format's number for stones in a line */
#define SGF_STARTER "STARTER" /* a private property: which player has black */
#define SGF_MAX_SIZE 26

gboolean sgf_is_start (const char *text);

/* Fills the record from the main line of one round of its body, counted from 1. Returns how many
 * rounds there are, or 0 with an error. */
guint sgf_open (Record *record, guint number, GError **error);
/* The notation is that of a board of the record's size. */
MoveList *sgf_read_moves (const Record *record, const Notation *notation, GError **error);

char *sgf_write (const Record *record, const Notation *notation, const char *const *moves);
