/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's board as a small picture. */

#pragma once

#include <parlor/parlor.h>

/* Returns raw pixels, (iiibiiay), as both desktops and notifications take them. The table holds
 * them until its position changes. */
GVariant *icon_for_table (ParlorTable *table);
