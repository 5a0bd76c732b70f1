/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The exact search for a win within so many moves. */

#pragma once

#include "tree.h"

/* For the side to move. The answer means nothing once the budget is out. */
bool finish_exists (Tree *tree, const Node *node, int n_moves);
