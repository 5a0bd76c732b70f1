/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's board as a small picture. */

#pragma once

#include <parlor/parlor.h>

/* Loads what draws the pictures. That takes milliseconds, which are best spent while waiting. */
void icon_prepare (void);

/* Adds the table's picture to an a{sv}, if it can be drawn. */
void icon_add (GVariantBuilder *dictionary, const char *key, ParlorTable *table);
