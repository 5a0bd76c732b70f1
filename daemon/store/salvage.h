/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Recovery from a damaged file. */

#pragma once

/* Puts a sound file at the path, with every row that can still be read and a notice for the
 * person. The damaged one stays beside it under a new name. Returns an SQLite result code, and on
 * failure leaves the damaged file where it was. */
int salvage (const char *path);
