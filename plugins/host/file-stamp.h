/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells whether a file has changed. */

#pragma once

/* A text that differs whenever the file is written or replaced; empty if there is no such file. */
char *file_stamp_take (const char *path);
