/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's board as a small picture. */

#pragma once

#include <parlor/parlor.h>

/* Adds the table's picture to an a{sv}. */
void icon_add (GVariantBuilder *dictionary, const char *key, ParlorTable *table);
