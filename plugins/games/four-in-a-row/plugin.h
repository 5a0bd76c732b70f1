/* SPDX-License-Identifier: LGPL-2.1-or-later */

#pragma once

#include "parlor-plugin.h"
#include "size.h"

/* The description of the game in this size. */
extern const ParlorPlugin four_in_a_row;
